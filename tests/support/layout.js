// What is wrong with a page's layout, as lines of "kind: what". `layout.py` describes the kinds.
async (part) => {
  const CONTROLS = `a[href], button, input, select, textarea, summary,
    [role=button], [role=slider], [role=application]`;
  const LAYERS = ".backdrop, .veil:not(.counting), .idol-moment";
  const PASSING = ".notice, .alerts, .confetti, .bar-aside, .idol-call";
  const PIECES = ".dino-thing";
  const TARGET_PX = 44;
  const SMALLEST_TEXT_PX = 10;
  const LETTERS_BEFORE_DOTS = 8;
  const LONGEST_WORD = 12;
  const SLACK_PX = 1.5;

  await document.fonts.ready;
  // Resize observers run after a frame's callbacks, and may ask for one more.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);

  const faults = new Set();
  const page = document.documentElement;
  const screen = new DOMRect(0, 0, page.clientWidth, page.clientHeight);
  const dialog = [...document.querySelectorAll("[aria-modal=true]")].pop();
  const scope = part ? document.querySelector(part) : (dialog ?? document.body);
  const inPlay = !dialog && document.querySelector(".table") !== null;
  const style = getComputedStyle;

  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const related = (one, other) => one.contains(other) || other.contains(one);
  const shows = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".sr-only, .idol-unseen, [inert], .offstage") &&
    lineage(element).every((one) => one === page || style(one).opacity !== "0");

  function name(element) {
    const classed = element.closest("[class]:not([class='']), button") ?? element;
    const label = element.getAttribute("aria-label") ?? element.textContent;
    const words = label.replaceAll("\u200b", "").trim().slice(0, 40);
    return `${[classed.localName, ...classed.classList].join(".")} "${words}"`;
  }
  const report = (kind, element, more = "") =>
    faults.add(`${kind}: ${name(element)} ${more}`.trim());

  const within = (box, frame) =>
    box.left >= frame.left - SLACK_PX &&
    box.right <= frame.right + SLACK_PX &&
    box.top >= frame.top - SLACK_PX &&
    box.bottom <= frame.bottom + SLACK_PX;

  /** The boxes that hide what leaves them, from the inside out. */
  function clippers(element) {
    const all = lineage(element).slice(0, -2);
    const fixed = all.findIndex((one) => style(one).position === "fixed");
    return all
      .slice(0, fixed < 0 ? undefined : fixed + 1)
      .filter((one) => style(one).overflow !== "visible" && style(one).display !== "inline");
  }

  const mayScroll = (element, axis) =>
    element === page || /auto|scroll/.test(style(element)[`overflow${axis}`]);
  const scrollsDown = (one) => one.scrollHeight > one.clientHeight + 1 && mayScroll(one, "Y");
  const scrollsAcross = (one) => one.scrollWidth > one.clientWidth + 1 && mayScroll(one, "X");
  const scrollers = [page, ...scope.querySelectorAll(":not(svg *, textarea)")].filter(
    (one) => (scrollsDown(one) || scrollsAcross(one)) && shows(one),
  );

  /** `measure()`, after scrolling it to the middle as far as a finger could. */
  function reach(element, measure) {
    for (const scroller of scrollers.filter((one) => one.contains(element)).reverse()) {
      const [box, frame] = [measure(), scroller === page ? screen : boxOf(scroller)];
      scroller.scrollTop += box.top + box.height / 2 - frame.top - frame.height / 2;
    }
    return measure();
  }
  const boxOf = (element) => element.getBoundingClientRect();

  function pointsIn({ left, top, width, height }) {
    const at = (across, down) => [left + across * width, top + down * height];
    return [at(0.5, 0.5), at(0.12, 0.5), at(0.88, 0.5), at(0.5, 0.12), at(0.5, 0.88)];
  }

  /** Whether a veil over the whole game has put it aside, on purpose. */
  function isPutAside(element) {
    const box = boxOf(element);
    const x = Math.min(Math.max(box.left + box.width / 2, 1), screen.width - 1);
    const y = Math.min(Math.max(box.top + box.height / 2, 1), screen.height - 1);
    const layer = document.elementsFromPoint(x, y).find((one) => one.matches(LAYERS));
    return layer !== undefined && !layer.contains(element) && !element.closest(".alerts, .bar");
  }

  function isOpaque(element) {
    if (element instanceof SVGElement || element.closest(PASSING) || !shows(element)) return false;
    const { backgroundColor, backgroundImage } = style(element);
    const colours = backgroundImage === "none" ? backgroundColor : backgroundImage;
    return !/rgba\(.*?, 0(\.[0-6]\d*)?\)/.test(colours);
  }

  /** The first thing that lies over `element` within `box`, of those that `count`. */
  function coverOf(element, box, counts) {
    if (element.closest(":disabled, [aria-disabled=true]")) return;
    // Pieces on a board stand shoulder to shoulder, so only the middle of one must be free.
    for (const point of pointsIn(box).slice(0, element.matches(PIECES) ? 1 : undefined)) {
      const pile = document.elementsFromPoint(...point);
      const depth = pile.findIndex((one) => related(one, element));
      const cover = pile.slice(0, Math.max(0, depth)).find(counts);
      if (cover) return cover;
    }
  }

  /** Reports what is off the screen or cut, and says whether it is whole. */
  function checkWhole(element, box, frames) {
    const cutter = frames.find((one) => !within(box, boxOf(one)));
    if (!within(box, screen)) report("off the screen", element);
    else if (cutter) report("cut", element, `by ${name(cutter).split(" ")[0]}`);
    return !cutter && within(box, screen);
  }

  /** A control may take taps beyond its own box, on its `::after`. */
  function isLargeEnough(target, { width, height }) {
    if (Math.min(width, height) >= TARGET_PX - 0.5) return true;
    const apron = style(target, "::after");
    const takesTaps = apron.content !== "none" && apron.pointerEvents !== "none";
    return (
      takesTaps &&
      Math.min(...[apron.width, apron.height].map(Number.parseFloat)) >= TARGET_PX - 0.5
    );
  }

  function checkControl(control) {
    const target = control.matches("input") ? (control.closest("label") ?? control) : control;
    const box = reach(target, () => boxOf(target));
    const inSentence = control.matches("a") && style(control).display === "inline";
    if (!inSentence && !control.disabled && !isLargeEnough(target, box))
      report("small", control, `is ${Math.round(box.width)}×${Math.round(box.height)}`);
    if (inSentence || !checkWhole(control, box, clippers(target.parentElement))) return;
    // A field of play is meant to have signs and labels on it.
    if (control.matches("[role=application]")) return;
    const takesTaps = (one) =>
      !letsTapsThrough.has(one.closest("svg") ?? one) && !one.closest(PASSING);
    const cover = coverOf(target, box, (one) => isOpaque(one) || takesTaps(one));
    if (cover) report("covered", control, `by ${name(cover)}`);
  }

  /** Each word of a text, as a range. A name that ends in dots needs only its first letters. */
  function wordsOf(text) {
    const dotted = lineage(text.parentElement).some(
      (one) => style(one).textOverflow === "ellipsis" || style(one).webkitLineClamp !== "none",
    );
    const needed = dotted ? text.data.slice(0, LETTERS_BEFORE_DOTS + 1) : text.data;
    return [...needed.matchAll(/[\p{L}\p{N}]+/gu)].map((word) => {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      return range;
    });
  }

  /** A line's box is taller than its letters, and may stick out where they do not. */
  function inkOf(range) {
    const { x, y, width, height } = range.getBoundingClientRect();
    return new DOMRect(x, y + height * 0.2, width, height * 0.6);
  }

  function checkText(text) {
    const holder = text.parentElement;
    const size = Number.parseFloat(style(holder).fontSize);
    if (size === 0) return;
    if (size < SMALLEST_TEXT_PX) report("tiny", holder, `is ${size.toFixed(1)} px`);
    const frames = [...clippers(holder), holder.closest("button, .button, .panel")].filter(Boolean);
    const hasWords = (one) => [...one.childNodes].some((node) => node.data?.trim()) && shows(one);
    const hides = (one) => isOpaque(one) || (hasWords(one) && !one.closest(`svg, ${PASSING}`));
    const words = wordsOf(text);
    // Long prose is judged by a dozen of its words, which keeps a page of rules cheap.
    const stride = Math.ceil(words.length / 12);
    for (const [index, word] of words.entries()) {
      const lines = new Set([...word.getClientRects()].map((line) => line.top)).size;
      if (lines > 1 && `${word}`.length <= LONGEST_WORD && !holder.closest("code"))
        report("broken", holder, `in "${word}"`);
      if ((words.length - 1 - index) % stride) continue;
      const box = reach(holder, () => inkOf(word));
      if (!checkWhole(holder, box, frames)) return;
      const cover = lines === 1 && coverOf(holder, box, hides);
      if (cover) return report("covered", holder, `by ${name(cover)}`);
    }
  }

  const wanted = (element) => shows(element) && !isPutAside(element);
  const everything = [...scope.querySelectorAll("*")];
  const boxes = everything.filter((one) => one instanceof HTMLElement || !one.ownerSVGElement);
  const letsTapsThrough = new Set(boxes.filter((one) => style(one).pointerEvents === "none"));
  const controls = everything.filter((one) => one.matches(CONTROLS) && wanted(one));
  const texts = boxes
    .filter((one) => one instanceof HTMLElement && !one.matches("textarea, option"))
    .flatMap((one) => [...one.childNodes])
    .filter((node) => node instanceof Text && node.data.trim() && wanted(node.parentElement));
  for (const scroller of scrollers.filter(wanted)) {
    if (scrollsAcross(scroller)) report("scrolls", scroller, "sideways");
    else if (inPlay) report("scrolls", scroller);
  }

  // A label that lets taps through still hides what is under it, so it must be found too.
  const solid = new CSSStyleSheet();
  solid.replaceSync("body :not(svg, svg *) { pointer-events: auto !important }");
  document.adoptedStyleSheets = [solid];
  const scrolled = scrollers.map((one) => one.scrollTop);
  controls.forEach(checkControl);
  texts.forEach(checkText);
  scrollers.forEach((one, index) => {
    one.scrollTop = scrolled[index];
  });
  document.adoptedStyleSheets = [];
  return [...faults];
};
