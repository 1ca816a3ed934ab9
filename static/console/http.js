// Asking the server for what is too large or too private for a view.

import { inThisClass } from "./window.js";

const UNREACHABLE = "Pit did not answer. Check that it is running, then try again.";
const UNWRITTEN = "Pit could not make this file. The window that it runs in says why. Nothing is lost.";
const SIGNED_OUT = "You are signed out. Double-click Start Pit again, or run pit link.";

/**
 * Rejects with an error whose message is for the instructor.
 * @param {string} url
 * @param {RequestInit} [request]
 */
export async function ask(url, request) {
  const response = await fetch(inThisClass(url), request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.message ?? (response?.status === 403 ? SIGNED_OUT : UNREACHABLE));
}

/**
 * Rejects as `ask` does.
 * @param {string} url
 */
export async function fetchFile(url) {
  const response = await fetch(url).catch(() => null);
  const body = await response?.blob().catch(() => null);
  if (!response || !body) throw new Error(UNREACHABLE);
  if (!response.ok) throw new Error(response.status === 403 ? SIGNED_OUT : UNWRITTEN);
  const [, name] = response.headers.get("Content-Disposition")?.split("filename=") ?? [];
  return new File([body], name, { type: body.type });
}

/** @type {(url: string, type: string, body: BodyInit) => Promise<any>} */
export const post = (url, type, body) =>
  ask(url, { method: "POST", headers: { "Content-Type": type }, body });
