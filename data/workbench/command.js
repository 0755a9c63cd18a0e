// The curl command for a request.
import { button } from "./controls.js";
import { html } from "./dom.js";

/** @typedef {{path: string, file: Blob, sentAs?: string}} Picked */
/** @typedef {Picked | {field: string, value: string}} Part */

/**
 * Exactly what goes to the daemon. A text body ends with a newline, as a here-document does.
 * @typedef {object} Outgoing
 * @property {string} method
 * @property {string} url
 * @property {Record<string, string>} headers
 * @property {string | Picked | Part[] | undefined} body text, one file, or a form
 * @property {string | undefined} output
 */

const LONGEST_INLINE_BODY = 300;
const COMMANDS_LISTED = 40;

/** @param {string} word */
const shellWord = (word) =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** @param {string} path */
const formName = (path) =>
  /[",;\\]|^\s|\s$/.test(path) ? `"${path.replace(/["\\]/g, "\\$&")}"` : path;

/** @param {string} path */
const onDisk = (path) => (path === "-" ? "./-" : path);

/** @param {Part} part */
function formWords(part) {
  if ("field" in part) return ["--form-string", `${part.field}=${part.value}`];
  const { path, sentAs = path } = part;
  return [
    "-F",
    `=@${formName(onDisk(path))}${sentAs.includes("/") ? `;filename=${formName(sentAs)}` : ""}`,
  ];
}

/**
 * @param {string} name
 * @param {string} value
 */
const headerWord = (name, value) =>
  name === "Authorization" ? '"Authorization: Bearer $TOKEN"' : shellWord(`${name}: ${value}`);

/** @param {Outgoing} request */
function curlFor({ method, url, headers, body, output }) {
  const words = ["curl"];
  if (method !== "GET" && method !== "POST") words.push("-X", method);
  for (const [name, value] of Object.entries(headers)) words.push("-H", headerWord(name, value));
  words.push(shellWord(url));
  if (output) words.push("-o", shellWord(output));
  if (Array.isArray(body)) return [...words, ...body.flatMap(formWords).map(shellWord)].join(" ");
  if (body === undefined) return words.join(" ");
  words.push("--data-binary");
  if (typeof body !== "string") words.push(shellWord(`@${onDisk(body.path)}`));
  else if (body.length <= LONGEST_INLINE_BODY) words.push(shellWord(body.trimEnd()));
  else words.push(`@- <<'END'\n${body}END`);
  return words.join(" ");
}

/** @param {string} command */
function commandBox(command) {
  const code = html("code", {}, command);
  const copy = button("Copy", { "aria-label": "Copy the curl command" }, () => {
    getSelection()?.selectAllChildren(code);
    navigator.clipboard?.writeText(command).catch(() => {}); // on plain HTTP, selecting must do
  });
  return html("div", { class: "curl" }, code, copy);
}

/**
 * A list shows the latest commands, newest first, and any other place the last alone.
 * @param {Element} place
 * @param {Outgoing} request
 */
export function showCommand(place, request) {
  const box = commandBox(curlFor(request));
  if (place instanceof HTMLOListElement) {
    place.prepend(html("li", {}, box));
    place.children[COMMANDS_LISTED]?.remove();
  } else {
    place.replaceChildren(box);
  }
}
