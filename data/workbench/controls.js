// Buttons, menus and fields that `refill` can keep: all that each remembers is in its element.
/** @import { Attributes } from "./dom.js" */
import { html } from "./dom.js";
import { isEdited } from "./refill.js";

const BROWSING_KEYS = [
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "Home",
  "End",
  "PageUp",
  "PageDown",
];

/** Whether a menu was last touched with one of those keys. */
let isBrowsing = false;

/**
 * A control's label is also the key by which `refill` knows it.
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
  if (!attributes["aria-disabled"]) element.onclick = act;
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
  const element = html(
    "select",
    labelled(label),
    ...choices.map(
      ([value, text]) => new Option(text, value, value === current, value === current),
    ),
  );
  /** @param {Event} event */
  const commit = ({ currentTarget: select }) => {
    isBrowsing = false;
    if (!(select instanceof HTMLSelectElement) || !isEdited(select)) return;
    const { value } = select;
    for (const option of select.options) option.defaultSelected = option.value === value;
    choose(value);
  };
  element.onkeydown = (event) => {
    isBrowsing = BROWSING_KEYS.includes(event.key);
    if (event.key === "Enter") commit(event);
  };
  element.onpointerdown = () => void (isBrowsing = false);
  element.onchange = (event) => isBrowsing || commit(event);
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
  const element = html("input", {
    ...labelled(label),
    value: current,
    spellcheck: false,
    ...attributes,
  });
  /** @param {Event} event */
  const commit = ({ currentTarget: field }) => {
    if (!(field instanceof HTMLInputElement)) return;
    field.value = field.value.trim() || field.defaultValue;
    if (!isEdited(field)) return;
    field.defaultValue = field.value;
    choose(field.value);
  };
  element.onkeydown = (event) => {
    const field = /** @type {HTMLInputElement} */ (event.currentTarget);
    if (event.key === "Escape") field.value = field.defaultValue;
    if (event.key === "Enter" && !event.isComposing) commit(event);
  };
  element.onblur = commit;
  return element;
}
