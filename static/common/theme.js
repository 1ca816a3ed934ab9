// Light or dark. The choice outlasts a visit to the console.

import { recall, remember } from "./storage.js";

const KEY = "pit-projector-dark";

export function isDark() {
  return recall(KEY) === true;
}

export function toggleTheme() {
  remember(KEY, !isDark());
  applyTheme();
}

/** A page in a frame, as over a student's own, takes the colours of the page around it. */
export function applyTheme() {
  const around = frameElement?.ownerDocument.getElementById("dark")?.getAttribute("media");
  document.getElementById("dark")?.setAttribute("media", around ?? (isDark() ? "all" : "not all"));
}
