/** @type {Promise<unknown> | undefined} */
let loading;

/** Loads the challenges' style sheet, once. */
export function loadStyle() {
  loading ??= new Promise((resolve) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = new URL("challenges.css", import.meta.url).href;
    link.onload = resolve;
    link.onerror = resolve;
    document.head.append(link);
  });
  return loading;
}
