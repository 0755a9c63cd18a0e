// Drawing a list again while someone is using it. The elements on the page are changed in place,
// since a new one would lose the caret, an open menu, or a click that is half made.
import { byId } from "./dom.js";

/** Handlers move to the element that stays, so each finds its own in `event.currentTarget`. */
const HANDLERS = ["onblur", "onchange", "onclick", "onkeydown", "onpointerdown"];

/**
 * Nodes of one identity stand for each other, in order. One with data-fresh stands for no other.
 * @param {Node} node
 */
function identityOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return node.hasAttribute("data-fresh")
    ? node
    : `${node.nodeName} ${node.getAttribute("data-key")}`;
}

/**
 * Whether the user has typed in it, or browsed it, and not committed that yet.
 * @param {HTMLInputElement | HTMLSelectElement} field
 */
export const isEdited = (field) =>
  field instanceof HTMLSelectElement
    ? field.selectedOptions[0]?.defaultSelected === false
    : field.value !== field.defaultValue;

/**
 * @param {Element} kept
 * @param {Element} model
 */
function copyElement(kept, model) {
  for (const name of kept.getAttributeNames())
    if (!model.hasAttribute(name)) kept.removeAttribute(name);
  for (const { name, value } of model.attributes)
    if (kept.getAttribute(name) !== value) kept.setAttribute(name, value);
  for (const name of HANDLERS) Reflect.set(kept, name, Reflect.get(model, name));
  copyChildren(kept, [...model.childNodes]);
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} kept
 * @param {HTMLInputElement | HTMLSelectElement} model
 */
function copyField(kept, model) {
  const { value } = kept === document.activeElement && isEdited(kept) ? kept : model;
  copyElement(kept, model);
  if (kept.value !== value) kept.value = value;
  if ("checked" in kept && "checked" in model) kept.checked = model.checked;
}

/** @param {Node} node */
const isField = (node) => node instanceof HTMLInputElement || node instanceof HTMLSelectElement;

/**
 * @param {Node} kept
 * @param {Node} model
 */
function copyNode(kept, model) {
  if (isField(kept) && isField(model)) copyField(kept, model);
  else if (kept instanceof Element && model instanceof Element) copyElement(kept, model);
  else if (kept.nodeValue !== model.nodeValue) kept.nodeValue = model.nodeValue;
  return kept;
}

/**
 * Puts them in order around the one with the keyboard, which a move would take it from.
 * @param {Element} parent
 * @param {Node[]} children
 */
function arrange(parent, children) {
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next || child.contains(document.activeElement)) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * @param {Element} parent
 * @param {Node[]} models
 */
function copyChildren(parent, models) {
  /** @type {Map<unknown, ChildNode[]>} */
  const spare = new Map();
  for (const child of parent.childNodes) {
    const identity = identityOf(child);
    if (!spare.get(identity)?.push(child)) spare.set(identity, [child]);
  }
  const children = models.map((model) => {
    const kept = spare.get(identityOf(model))?.shift();
    return kept ? copyNode(kept, model) : model;
  });
  const focused = document.activeElement;
  for (const child of [...spare.values()].flat()) {
    if (child.contains(focused) && focused instanceof HTMLElement) focused.onblur = null;
    child.remove();
  }
  arrange(parent, children);
}

/**
 * Makes the parent's children like the models. Rows and controls are told apart by their data-key.
 * If the control with the keyboard goes, the one that has taken its place gets it.
 * @param {Element} parent
 * @param {(Node | string)[]} models
 */
export function refill(parent, models) {
  const controls = () => [...parent.querySelectorAll("button, input, select, [tabindex]")];
  const focused = document.activeElement;
  const place = focused ? controls().indexOf(focused) : -1;
  copyChildren(
    parent,
    models.map((model) => (typeof model === "string" ? new Text(model) : model)),
  );
  if (place < 0 || focused?.isConnected) return;
  const next = controls()[place] ?? controls().at(-1) ?? byId("main");
  if (next instanceof HTMLElement || next instanceof SVGElement)
    next.focus({ preventScroll: true });
}

/**
 * @param {HTMLSelectElement} select
 * @param {[string, string][]} choices values and their texts
 * @param {string} current the first, if it is none of them
 */
export function refillMenu(select, choices, current) {
  refill(
    select,
    choices.map(([value, text]) => new Option(text, value)),
  );
  select.selectedIndex = Math.max(
    choices.findIndex(([value]) => value === current),
    0,
  );
}
