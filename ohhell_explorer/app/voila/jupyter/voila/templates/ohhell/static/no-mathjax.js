// Voilà always loads MathJax. On a page with no TeX, this takes its place.
window.MathJax = { Hub: { Config() {}, Configured() {}, Queue() {}, Register: { StartupHook() {} } } };
