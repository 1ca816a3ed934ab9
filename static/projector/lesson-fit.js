// Text that is as large as its box allows, and never smaller than the back row can read.

const SIZES_REM = [1.85, 1.7, 1.55, 1.4, 1.25, 1.12, 1];

customElements.define(
  "pit-fit",
  class extends HTMLElement {
    resizes = new ResizeObserver(() => this.fit());
    changes = new MutationObserver(() => this.fit());

    connectedCallback() {
      this.resizes.observe(this);
      this.changes.observe(this, { childList: true, characterData: true, subtree: true });
      document.fonts.ready.then(() => this.fit());
    }

    disconnectedCallback() {
      this.resizes.disconnect();
      this.changes.disconnect();
    }

    fit() {
      for (const size of SIZES_REM) {
        this.style.fontSize = `${size}rem`;
        if (this.scrollHeight <= this.clientHeight && this.scrollWidth <= this.clientWidth) return;
      }
    }
  },
);
