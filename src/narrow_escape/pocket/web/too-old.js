// A classic script in old syntax, so that it runs where the rest of the page cannot.
// biome-ignore-all lint/complexity/useArrowFunction: an old browser must be able to parse this
(function () {
  var runsPython = "WebAssembly" in window && "Tag" in WebAssembly && "Worker" in window;
  var notice = document.createElement("p");
  if (runsPython && "DecompressionStream" in window && "BroadcastChannel" in window) return;
  notice.className = "old-browser";
  notice.setAttribute("role", "alert");
  notice.textContent =
    "This browser cannot run Narrow Escape by itself: it is too old, or has WebAssembly turned " +
    "off. Please use Safari 16.4, Chrome 113, Firefox 114 or anything newer. An older browser " +
    "can still join a game that runs on a computer.";
  document.body.insertBefore(notice, document.body.firstChild);
})();
