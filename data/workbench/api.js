// Calls to the daemon.
/** @import { Outgoing } from "./command.js" */
import { showCommand } from "./command.js";
import { asSentence, byId, find, save } from "./dom.js";
import { update } from "./store.js";

/**
 * @typedef {object} Call
 * @property {string} path
 * @property {string} [method]
 * @property {Record<string, string | undefined>} [query]
 * @property {Record<string, string>} [headers]
 * @property {Outgoing["body"]} [body]
 * @property {string} [output] the file that the reply is for
 * @property {string | false} [shownIn] where its command goes, if not in the list of steps
 * @property {(share: number) => void} [onProgress]
 */

export const NO_ANSWER = 0;
const GATEWAY_STATUSES = [502, 504];

class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} detail
   */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/**
 * @param {unknown} error
 * @param {number[]} statuses
 */
export const isRefusal = (error, ...statuses) =>
  error instanceof Refusal && statuses.includes(error.status);

export const tokenField = find("#token", HTMLInputElement);

/** @param {string} name */
export const tilesetPath = (name) => `v1/tilesets/${encodeURIComponent(name)}`;

/**
 * @param {Call} call
 * @returns {Outgoing}
 */
function outgoingOf({ path, method, query = {}, headers, body, output }) {
  const url = new URL(path, document.baseURI);
  for (const [name, value] of Object.entries(query))
    if (value !== undefined) url.searchParams.set(name, value);
  const token = tokenField.value.trim();
  return {
    method: method ?? (body ? "POST" : "GET"),
    url: url.href.replaceAll("%2C", ","),
    headers: { ...(token ? { Authorization: `Bearer ${token}` } : {}), ...headers },
    body: typeof body === "string" ? `${body.trimEnd()}\n` : body,
    output,
  };
}

/** @param {Outgoing["body"]} body */
function wireBody(body) {
  if (!Array.isArray(body)) return typeof body === "object" ? body.file : body;
  const form = new FormData();
  for (const part of body) {
    if ("field" in part) form.append(part.field, part.value);
    else form.append("", part.file, part.sentAs ?? part.path);
  }
  return form;
}

/**
 * @param {XMLHttpRequest} request
 * @param {Outgoing["body"]} body
 */
async function refusalOf(request, body) {
  if (request.status === NO_ANSWER || GATEWAY_STATUSES.includes(request.status)) {
    update({ isOnline: false });
    return new Refusal(NO_ANSWER, "The daemon did not answer, so that was not done.");
  }
  if (request.status === 401) {
    update({ needsToken: true });
    return new Refusal(
      401,
      tokenField.value
        ? "That is not this server's token."
        : "This needs the server's token. Enter it in the token box, then try again.",
    );
  }
  const detail =
    request.response.type === "application/problem+json"
      ? JSON.parse(await request.response.text()).detail
      : `The server answered ${request.status} ${request.statusText}.`;
  // The daemon is not told the name of a file that is sent bare.
  const name = typeof body === "object" && "path" in body ? body.path : "body";
  return new Refusal(
    request.status,
    detail.replace(/^body(?=:)/, () => name),
  );
}

/**
 * Uses XMLHttpRequest, since fetch cannot report an upload's progress.
 * @param {Call} call
 */
export async function send(call) {
  const outgoing = outgoingOf(call);
  if (call.shownIn !== false) showCommand(byId(call.shownIn ?? "commands"), outgoing);
  const request = new XMLHttpRequest();
  request.open(outgoing.method, outgoing.url);
  request.responseType = "blob";
  for (const [name, value] of Object.entries(outgoing.headers))
    request.setRequestHeader(name, value);
  request.upload.onprogress = (event) => call.onProgress?.(event.loaded / event.total);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(wireBody(outgoing.body));
  });
  if (request.status === NO_ANSWER || request.status >= 400)
    throw await refusalOf(request, outgoing.body);
  /** @type {Blob} */
  const body = request.response;
  const [x, y] = (request.getResponseHeader("Autotiled-Offset") ?? "0,0").split(",").map(Number);
  return {
    body,
    status: request.status,
    json: async () => JSON.parse(await body.text()),
    etag: (request.getResponseHeader("ETag") ?? "").replace(/^W\//, ""), // a compressing proxy weakens it
    offset: /** @type {[number, number]} */ ([x, y]),
    warnings: /** @type {string[]} */ (
      JSON.parse(request.getResponseHeader("Autotiled-Warnings") ?? "[]")
    ),
  };
}

/**
 * @param {Call & {output: string}} call
 * @param {string} [advice] on what to do with the file
 */
export async function download(call, advice) {
  const { body, warnings } = await send(call);
  save(body, call.output);
  if (advice || warnings.length > 0)
    update({
      notice: {
        text: [`Saved ${call.output}.`, advice ?? "", ...warnings.map(asSentence)].join(" "),
      },
    });
}
