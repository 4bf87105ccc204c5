// Voilà always loads MathJax. These pages have no TeX, so this takes its place.
window.MathJax = { Hub: { Config() {}, Configured() {}, Queue() {}, Register: { StartupHook() {} } } };
