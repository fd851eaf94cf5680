/** Building elements. Text always goes in as text, and styles never as attributes. */

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Node | string | number | false | null | undefined} Child */
/**
 * Attributes; `true` sets an empty one, and `false` or `null` removes it. A function under
 * `onclick` or the like is a listener, and `style` is an object of CSS properties.
 * @typedef {Record<string, any>} Attributes
 */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @returns {E}
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), value);
    } else if (name === "style") {
      for (const property of Object.keys(value))
        element.style.setProperty(property, value[property]);
    } else if (value === false || value === null || value === undefined) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  return element;
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {(Child | Child[])[]} children
 * @returns {E}
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/**
 * An HTML element.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 * @returns {SVGElementTagNameMap[K]}
 */
export function s(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS(SVG, tag), attributes), ...children);
}

/**
 * A group of shapes from our own SVG markup. Never put users' text into it.
 * @param {string} markup
 * @param {Attributes} [attributes]
 * @returns {SVGGElement}
 */
export function shapes(markup, attributes = {}) {
  const group = s("g", attributes);
  group.innerHTML = markup;
  return group;
}

/**
 * A decorative picture from our own SVG markup.
 * @param {string} viewBox
 * @param {string} markup
 * @param {Attributes} [attributes]
 * @returns {SVGSVGElement}
 */
export function picture(viewBox, markup, attributes = {}) {
  return s("svg", { viewBox, "aria-hidden": "true", ...attributes }, shapes(markup));
}
