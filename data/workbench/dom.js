// Making and finding elements. Names from a pack only ever become text nodes and attribute values.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces the children, and keeps the keyboard on the control with the same data-key.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function refill(parent, children) {
  const key = document.activeElement?.getAttribute("data-key");
  parent.replaceChildren(...children);
  const again = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement || again instanceof SVGElement) again.focus();
}

/**
 * Does the work, and shows its failure in the first error line of `place`.
 * @param {Element} place
 * @param {() => Promise<unknown>} work
 */
export async function attempt(place, work) {
  const line = find(".error", HTMLElement, place);
  try {
    await work();
    line.textContent = "";
  } catch (error) {
    line.textContent = error instanceof Error ? error.message : String(error);
  }
}

/**
 * Makes a function that asks for `work`. Requests made while it runs become one more run.
 * @param {() => Promise<void>} work
 */
export function coalesced(work) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await work();
    }
    running = false;
  };
}

/**
 * @param {Element} place
 * @param {string} command
 */
export function showCurl(place, command) {
  const box = find(".curl", HTMLElement, place);
  if (box.firstChild?.textContent === command) return;
  const code = html("code", {}, command);
  const copy = html("button", { "aria-label": "Copy the curl command" }, "Copy");
  copy.onclick = () => {
    getSelection()?.selectAllChildren(code);
    navigator.clipboard?.writeText(command); // absent on plain HTTP, where selecting must do
  };
  box.replaceChildren(code, copy);
}

/**
 * @param {Blob} contents
 * @param {string} name
 */
export function save(contents, name) {
  const link = html("a", { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
