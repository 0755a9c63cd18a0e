// Calls to the daemon, and the curl command for each.
import { byId, find } from "./dom.js";

/**
 * @typedef {object} Call
 * @property {string} path
 * @property {string} [method]
 * @property {Record<string, string | undefined>} [query]
 * @property {Record<string, string>} [headers]
 * @property {XMLHttpRequestBodyInit} [body]
 * @property {string[]} [bodyWords] how curl would send the body
 * @property {string} [output] the file that curl would write
 * @property {(share: number) => void} [onProgress]
 */

export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} detail
   */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

export const tokenField = find("#token", HTMLInputElement);

/** @param {Call} call */
function urlOf({ path, query = {} }) {
  const url = new URL(path, document.baseURI);
  for (const [name, value] of Object.entries(query))
    if (value !== undefined) url.searchParams.set(name, value);
  return url.href.replaceAll("%2C", ",");
}

/** @param {XMLHttpRequest} request */
async function refusalOf(request) {
  if (request.status === 401) {
    byId("token-box").hidden = false;
    return new Refusal(401, tokenField.value
      ? "That is not this server's token."
      : "This needs the server's token. Enter it in the token box, then try again.");
  }
  const detail = request.response.type === "application/problem+json"
    ? JSON.parse(await request.response.text()).detail
    : `The server answered ${request.status} ${request.statusText}.`;
  return new Refusal(request.status, detail);
}

/**
 * Uses XMLHttpRequest, since fetch cannot report an upload's progress.
 * @param {Call} call
 * @returns {Promise<{body: Blob, header: (name: string) => string}>}
 */
export async function send(call) {
  const request = new XMLHttpRequest();
  request.open(call.method ?? (call.body ? "POST" : "GET"), urlOf(call));
  request.responseType = "blob";
  for (const [name, value] of Object.entries(call.headers ?? {}))
    request.setRequestHeader(name, value);
  if (tokenField.value)
    request.setRequestHeader("Authorization", `Bearer ${tokenField.value.trim()}`);
  request.upload.onprogress = (event) => call.onProgress?.(event.loaded / event.total);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(call.body);
  });
  if (request.status === 0) throw new Error("The daemon did not answer. Is it still running?");
  if (request.status >= 400) throw await refusalOf(request);
  return { body: request.response, header: (name) => request.getResponseHeader(name) ?? "" };
}

/** @param {Call} call */
export async function sendForJson(call) {
  return JSON.parse(await (await send(call)).body.text());
}

/** @param {string} word */
export function shellWord(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** @param {Call} call */
export function curlFor(call) {
  const words = [
    ...(call.method ? ["-X", call.method] : []),
    ...(call.bodyWords ?? []),
    urlOf(call),
    ...(call.output ? ["-o", call.output] : []),
  ];
  const token = tokenField.value ? ' -H "Authorization: Bearer $TOKEN"' : "";
  return `curl${token} ${words.map(shellWord).join(" ")}`;
}

/** @param {string} name */
export const tilesetPath = (name) => `v1/tilesets/${encodeURIComponent(name)}`;
