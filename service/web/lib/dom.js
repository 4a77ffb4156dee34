// Builds elements without markup, so that users' text always stays text.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked", "selected"]);

/** @param {Child} child @returns {(Node | string)[]} */
function present(child) {
  if (Array.isArray(child)) return child.flatMap(present);
  if (typeof child === "number") return [String(child)];
  return child ? [child] : [];
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Record<string, any>} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  element.append(...present(children));
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.classList.add(...words(present(value).join(" ")));
    else if (name === "style") Object.assign(element.style, value);
    else if (PROPERTIES.has(name)) Object.assign(element, { [name]: value });
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/** @param {string} text */
const words = (text) => text.match(/\S+/g) ?? [];

/**
 * `h("button.primary", { onclick, class: [lit && "lit"] }, "Text")`. Falsy children are left out.
 * @template {string} S
 * @param {S} selector
 * @param {Attributes<Selected<S>>} attributes
 * @param {Child[]} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.classList.add(...classes);
  if (tag === "button") element.setAttribute("type", "button");
  return /** @type {Selected<S>} */ (build(element, attributes, children));
}

/** @param {string} tag @param {Attributes<SVGElement>} attributes @param {Child[]} children */
export const svg = (tag, attributes, ...children) =>
  build(document.createElementNS(SVG, tag), attributes, children);

/**
 * Call what it returns after a redraw, to focus the element that has the same `data-key` now.
 * @param {ParentNode & Node} scope
 */
export function noteFocus(scope) {
  const focused = document.activeElement;
  const key = scope.contains(focused) && focused?.getAttribute("data-key");
  return () => {
    const again = key && scope.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  };
}

/**
 * Replace the children, keeping the keyboard's focus.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const refocus = noteFocus(element);
  element.replaceChildren(...present(children));
  refocus();
  return element;
}

/**
 * Unlike `Blob.text`, this honours a UTF-16 byte-order mark.
 * @param {Blob} file
 * @param {"readAsText" | "readAsDataURL"} how
 * @returns {Promise<string>}
 */
export const readFile = (file, how = "readAsText") =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader[how](file);
  });

/**
 * Fetched, not linked: a link cannot carry the server's API key.
 * @param {File} file
 */
export function download(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
