// <pit-fit>: a box whose contents shrink until they fit. `fit.css` has its styles.
//
// First `--spare` falls from 1 to 0. Text that is larger than it need be, and the space round it, is sized as
// `calc(1rem + 0.8rem * var(--spare))`, and so comes down to what the back row can read. Only if that is not
// enough is everything in the box zoomed out.

const STEPS = [
  ...[1, 0.85, 0.7, 0.55, 0.4, 0.25, 0.12].map((spare) => ({ spare, zoom: 1 })),
  ...Array.from({ length: 24 }, (_, step) => ({ spare: 0, zoom: 0.95 ** step })),
];

customElements.define(
  "pit-fit",
  class extends HTMLElement {
    resizes = new ResizeObserver(() => this.fit());
    changes = new MutationObserver(() => this.fit());

    connectedCallback() {
      this.resizes.observe(this);
      this.changes.observe(this, {
        childList: true,
        characterData: true,
        attributeFilter: ["class", "hidden"],
        subtree: true,
      });
      document.fonts.ready.then(() => this.fit());
    }

    disconnectedCallback() {
      this.resizes.disconnect();
      this.changes.disconnect();
    }

    /** Each try costs a layout, so the usual case comes first and the rest are bisected. */
    fit() {
      if (this.fitsAt(0)) return;
      let [tooLarge, fitting] = [0, STEPS.length - 1];
      while (fitting - tooLarge > 1) {
        const middle = (tooLarge + fitting) >> 1;
        if (this.fitsAt(middle)) fitting = middle;
        else tooLarge = middle;
      }
      this.fitsAt(fitting);
    }

    /** @param {number} step */
    fitsAt(step) {
      this.style.setProperty("--spare", String(STEPS[step].spare));
      this.style.setProperty("--zoom", String(STEPS[step].zoom));
      return this.scrollHeight <= this.clientHeight + 1 && this.scrollWidth <= this.clientWidth + 1;
    }
  },
);
