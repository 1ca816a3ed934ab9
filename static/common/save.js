// Handing a file that the page holds to the browser's downloads.

/** Long enough for the browser to ask where to save. */
const KEPT_MS = 600_000;

/** @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
