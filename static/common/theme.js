// Light or dark. The choice outlasts a visit to the console, and reaches a lesson's framed slides.

const KEY = "pit-projector-dark";

export function isDark() {
  return sessionStorage.getItem(KEY) === "true";
}

export function toggleTheme() {
  sessionStorage.setItem(KEY, String(!isDark()));
  applyTheme();
}

export function applyTheme() {
  for (const page of [document, document.querySelector("iframe")?.contentDocument])
    page?.getElementById("dark")?.setAttribute("media", isDark() ? "all" : "not all");
}
