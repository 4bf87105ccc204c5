// Supply what a browser lacks, or say that it is too old. Any browser must parse this, so it is ES5.
(function () {
  var css = window.CSS && CSS.supports;
  var recent =
    css &&
    CSS.supports("selector(:has(*))") && // Firefox 121
    CSS.supports("width", "calc(1px * sqrt(4))") && // Chrome 120
    "adoptedStyleSheets" in document; // Safari 16.4
  if (!recent) document.documentElement.className += " too-old";

  // anywidget gives up on a widget that takes two seconds to start, as it may on a slow phone.
  if (window.AbortSignal && AbortSignal.timeout) {
    var timeout = AbortSignal.timeout;
    AbortSignal.timeout = function (milliseconds) {
      return timeout.call(AbortSignal, Math.max(milliseconds, 120000));
    };
  }

  // anywidget calls this, and Safari has it only from 17.4.
  if (window.AbortSignal && !AbortSignal.any) {
    AbortSignal.any = function (signals) {
      var any = new AbortController();
      Array.from(signals).forEach(function (signal) {
        function abort() {
          any.abort(signal.reason);
        }
        if (signal.aborted) abort();
        else signal.addEventListener("abort", abort, { signal: any.signal });
      });
      return any.signal;
    };
  }
})();
