// The browser's Back closes the open sheet, by way of history entries that stand for sheets.
//
// Closing a sheet in any other way leaves its entries in place for the next one, because taking them off
// is a navigation, which would race with whatever the page does next. A Back that finds no sheet is passed on.

/** A Back this soon after a sheet has closed was meant for that sheet. */
const LATE_MS = 1000;

export class BackButton {
  /** @param {() => void} closeSheet Closes the topmost. */
  constructor(closeSheet) {
    this.closeSheet = closeSheet;
    this.sheets = 0;
    this.closedAt = -LATE_MS;
    this.entry = currentEntry();
    addEventListener("popstate", () => this.moved());
  }

  /** @param {number} sheets How many are open, one over another. */
  follow(sheets) {
    if (sheets < this.sheets) this.closedAt = performance.now();
    // One entry more than there are sheets, so that Back pressed twice stays on the page.
    if (sheets > this.sheets) this.addEntriesUpTo(sheets + 1);
    this.sheets = sheets;
  }

  /**
   * @private
   * @param {number} wanted
   */
  addEntriesUpTo(wanted) {
    // Or closing a sheet would scroll the page to where it was when the entry was made.
    history.scrollRestoration = "manual";
    const depth = currentEntry().depth ?? 0;
    history.replaceState({ depth }, "");
    for (let next = depth + 1; next <= wanted; next++) history.pushState({ depth: next }, "");
    this.entry = currentEntry();
  }

  /** @private */
  moved() {
    const [from, to] = [this.entry, currentEntry()];
    this.entry = to;
    const wentBack = to.address === from.address && to.depth !== undefined && to.depth < (from.depth ?? 0);
    if (this.sheets) {
      this.closeSheet();
      this.follow(this.sheets - 1);
    } else if (wentBack && performance.now() - this.closedAt > LATE_MS) {
      history.back();
    }
  }
}

/** @returns {{address: string, depth: number | undefined}} An entry that a link made has no depth. */
function currentEntry() {
  return { address: location.href, depth: history.state?.depth };
}
