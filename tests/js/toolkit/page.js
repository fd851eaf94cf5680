/** As much of a document as `h` needs, since Node has none. */

globalThis.Node = class extends EventTarget {
  attributes = {};
  children = [];
  setAttribute(name, value) {
    this.attributes[name] = value;
  }
  matches(selectors) {
    const held = Object.entries(this.attributes).map(([name, value]) => `[${name}=${value}]`);
    return held.some((selector) => selectors.includes(selector));
  }
  replaceChildren() {}
  append(child) {
    this.children.push(child);
    child.remove = () => this.children.splice(this.children.indexOf(child), 1);
  }
};
globalThis.document = { head: new Node(), createElement: () => new Node() };

export function fire(node, type, timeStamp = 0) {
  const event = Object.defineProperty(new Event(type), "timeStamp", { value: timeStamp });
  node.dispatchEvent(Object.assign(event, { button: 0 }));
}
