// Making and finding elements. Names from a pack only ever become text nodes and attribute values.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

const BROWSING_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"];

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
 * A control's label is also the key by which `refill` keeps the keyboard on it.
 * @param {string} label
 */
export const labelled = (label) => ({ "aria-label": label, "data-key": label });

/**
 * @param {string} text
 * @param {Attributes} attributes
 * @param {() => unknown} act
 */
export function button(text, attributes, act) {
  const element = html("button", { type: "button", ...attributes }, text);
  element.onclick = () => element.getAttribute("aria-disabled") === "true" || act();
  return element;
}

/**
 * A menu whose choice changes something. Arrow keys only browse it, until Enter or Tab.
 * @param {string} label
 * @param {[string, string][]} choices values and their texts
 * @param {string} current
 * @param {(value: string) => unknown} choose
 */
export function menu(label, choices, current, choose) {
  const element = html("select", labelled(label),
    ...choices.map(([value, text]) => new Option(text, value, false, value === current)));
  let isBrowsing = false;
  const commit = () => {
    if (element.value === current) return;
    current = element.value;
    choose(current);
  };
  element.onkeydown = ({ key }) => {
    isBrowsing = BROWSING_KEYS.includes(key);
    if (key === "Enter") commit();
  };
  element.onpointerdown = () => (isBrowsing = false);
  element.onchange = () => isBrowsing || commit();
  element.onblur = commit;
  return element;
}

/**
 * A text field whose value takes effect on Enter or on leaving it.
 * @param {string} label
 * @param {string} current
 * @param {(value: string) => unknown} choose
 * @param {Attributes} [attributes]
 */
export function nameField(label, current, choose, attributes = {}) {
  const element = html("input", { ...labelled(label), value: current, spellcheck: false, ...attributes });
  const commit = () => {
    const name = element.value.trim();
    if (!name) element.value = current;
    if (!name || name === current) return;
    current = element.value = element.defaultValue = name;
    choose(name);
  };
  element.onkeydown = ({ key }) => {
    if (key === "Escape") element.value = current;
    if (key === "Enter") commit();
  };
  element.onblur = commit;
  return element;
}

/**
 * Replaces the children, and keeps the keyboard and what is being typed on the control with the
 * same data-key, or else on the one that has taken its place.
 * @param {Element} parent
 * @param {(Node | string)[]} children
 */
export function refill(parent, children) {
  const controls = () => [...parent.querySelectorAll("[data-key]")];
  const focused = document.activeElement;
  const place = focused ? controls().indexOf(focused) : -1;
  if (place >= 0 && focused instanceof HTMLElement) focused.onblur = null;
  parent.replaceChildren(...children);
  if (place < 0) return;
  const same = controls().find((each) => each.getAttribute("data-key") === focused?.getAttribute("data-key"));
  const next = same ?? controls()[place] ?? controls().at(-1) ?? byId("main");
  if (next instanceof HTMLElement || next instanceof SVGElement) next.focus({ preventScroll: true });
  if (same instanceof HTMLInputElement && focused instanceof HTMLInputElement && focused.value !== focused.defaultValue)
    same.value = focused.value;
}

/**
 * Hides or shows an element, without dropping the keyboard.
 * @param {HTMLElement} element
 * @param {unknown} isShown
 */
export function reveal(element, isShown) {
  if (!isShown && element.contains(document.activeElement)) byId("main").focus({ preventScroll: true });
  element.hidden = !isShown;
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

/** @param {string} path */
export const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {string} path */
export const stemOf = (path) => baseName(path).replace(/(\.tar)?\.[^.]*$/i, "");
