// Handing a file that the page holds to the browser's downloads.

/**
 * @param {File} file
 * @param {number} keptMs How long the browser may take to start on it.
 */
export function saveFile(file, keptMs) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), keptMs);
}
