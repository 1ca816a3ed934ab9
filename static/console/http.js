// Asking the server for what is too large or too private for a view.

const UNREACHABLE = "Pit did not answer. Check that it is running, then try again.";
const SIGNED_OUT = "You are signed out. Run pit link for a new link to the console.";

/**
 * Rejects with an error whose message is for the instructor.
 * @param {string} url
 * @param {RequestInit} [request]
 */
export async function ask(url, request) {
  const response = await fetch(url, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.message ?? (response?.status === 403 ? SIGNED_OUT : UNREACHABLE));
}

/** @type {(url: string, type: string, body: BodyInit) => Promise<any>} */
export const post = (url, type, body) =>
  ask(url, { method: "POST", headers: { "Content-Type": type }, body });
