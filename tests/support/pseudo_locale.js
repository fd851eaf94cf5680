// Marks each word that a catalogue gives, and reports each word on the page that has no mark.
(() => {
  const MARK = "\u200b";
  const WORD = /[A-Za-z]+(?:['’-][A-Za-z]+)*\u200b?/g;
  const READ_OUT = ["aria-label", "aria-valuetext", "alt", "placeholder", "title"];
  const mark = (text) => text.replace(WORD, `$&${MARK}`);
  const markTemplate = (template) =>
    template
      .split(/(\{\{.*?\}\}|<\/?strong>)/)
      .map((part, index) => (index % 2 ? part : mark(part)))
      .join("");

  const realFetch = window.fetch;
  window.fetch = async (...request) => {
    const response = await realFetch(...request);
    if (!response.ok || !/\/locales\/(\w+\/)?[\w-]+\.json$/.test(response.url)) return response;
    const marked = (_, entry) => (typeof entry === "string" ? markTemplate(entry) : entry);
    const text = await response.text();
    // The English that stands in for a missing translation stays unmarked.
    return Response.json({ ...JSON.parse(text, marked), "@en": JSON.parse(text)["@en"] });
  };
  Intl.ListFormat.prototype.format = function format(items) {
    const text = ({ type, value }) => (type === "literal" ? mark(value) : value);
    return this.formatToParts(items).map(text).join("");
  };

  const reported = new Set();
  function check(text, element) {
    if (!text || !element || element.closest("[translate=no], style, script, noscript")) return;
    const missed = (text.match(WORD) ?? []).filter((word) => word[1] && !word.endsWith(MARK));
    if (!missed.length || reported.has(text)) return;
    reported.add(text);
    const where = `<${element.localName} class="${element.getAttribute("class") ?? ""}">`;
    console.error(`Not from a catalogue: [${missed.join(" ")}] in ${where} ${text}`);
  }
  function checkAll(node) {
    if (node instanceof Text) check(node.data, node.parentElement);
    if (!(node instanceof Element)) return;
    for (const name of READ_OUT) check(node.getAttribute(name), node);
    node.childNodes.forEach(checkAll);
  }
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes, attributeName } of changes) {
      if (!document.body?.contains(target)) continue;
      if (type === "attributes") check(target.getAttribute(attributeName), target);
      else if (type === "characterData") checkAll(target);
      else addedNodes.forEach(checkAll);
    }
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: READ_OUT,
  });
})();
