// A classic script in old syntax, so that it runs where the rest of the page cannot.
// biome-ignore-all lint/complexity/useArrowFunction: an old browser must be able to parse this
// biome-ignore-all lint/complexity/useOptionalChain: likewise
addEventListener("DOMContentLoaded", function () {
  // Safari 15 brought `aspect-ratio`; Chrome had it two releases too early to tell by.
  var recent = "CSS" in window && CSS.supports("aspect-ratio", "1");
  var oldChrome = /Chrome\/[1-8]?\d\./.test(navigator.userAgent);
  var notice = document.createElement("p");
  if (recent && !oldChrome) return;
  notice.className = "old-browser";
  notice.setAttribute("role", "alert");
  notice.textContent =
    "This browser is too old for Narrow Escape. Please update it, or use another device: " +
    "Safari 15, Chrome 90 or anything newer will do.";
  document.body.insertBefore(notice, document.body.firstChild);
});
