// Finds text that cannot be read whole: shortened, clipped, spilling out of its box, overlapping or covered.

async ({ typed, scrolls, mayDrop, mayShorten }) => {
  await document.fonts.ready;
  // A redraw, the refitting that it sets off, and the charts that then follow their boxes.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);

  const SLACK = 1.5;
  const root = document.querySelector("[role=dialog]") ?? document.body;
  const style = (element) => getComputedStyle(element);
  const lineage = (element) =>
    element === document.body ? [] : [element, ...lineage(element.parentElement)];
  const isPainted = (element) => !/^rgba\(.*, 0\)$/.test(style(element).backgroundColor);
  const isScroller = (element) => /auto|scroll/.test(style(element).overflowY);
  const across = (rect, box) => rect.left >= box.left - SLACK && rect.right <= box.right + SLACK;
  const down = (rect, box) => rect.top >= box.top - SLACK && rect.bottom <= box.bottom + SLACK;
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  const screen = new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight);

  /** Each line of each run of text, without the empty space that a font keeps above and below its letters. */
  function* lines() {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const [node, range] = [walker.currentNode, new Range()];
      const element = node.parentElement;
      const shown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      if (!shown || element.closest(".unseen, .controls:not(.shown), textarea")) continue;
      if (!node.data.trim()) continue;
      const layer = layerOf(element);
      range.setStart(node, node.data.search(/\S/));
      range.setEnd(node, node.data.trimEnd().length);
      for (const { x, y, width, height } of range.getClientRects()) {
        if (width)
          yield { node, element, layer, rect: new DOMRect(x, y + 0.2 * height, width, 0.6 * height) };
      }
    }
  }

  /** What is wrong with a line's place, if anything. One that may be out of sight there is "excused". */
  function faultInPlace({ node, element, rect }) {
    // Pit's own words may end in dots, as "Save…" does. What somebody has typed may not.
    const beforeDots = node.data.match(/(.{8})…/)?.[1];
    if (beforeDots && typed.includes(beforeDots) && !mayShorten) return "shortened";
    let scrolled = false;
    for (const each of lineage(element)) {
      const box = each.getBoundingClientRect();
      const { overflowX, overflowY, textOverflow, display, position } = style(each);
      if (display === "inline" || display === "contents") continue;
      const inside = across(rect, box) && (scrolled || down(rect, box));
      if (textOverflow === "ellipsis" && (!inside || each.scrollWidth > each.clientWidth)) {
        return mayShorten && each.textContent.includes(mayShorten) ? "excused" : "shortened";
      }
      if (inside && position === "fixed") break;
      if (inside) continue;
      if (mayDrop && element.closest(mayDrop) && !meet(rect, box)) return "excused";
      if (scrolls && isScroller(each) && across(rect, box)) scrolled = true;
      else if (overflowX !== "visible" || overflowY !== "visible") return "clipped";
      else if (isPainted(each)) return "spills out of its box";
    }
    return across(rect, screen) && (scrolls || down(rect, screen)) ? "" : "off the screen";
  }

  /** Where scrolling is allowed, what moves apart from a line can hide it only for the moment. */
  function layerOf(element) {
    const movesApart = (each) => isScroller(each) || /sticky|fixed/.test(style(each).position);
    return scrolls && lineage(element).find(movesApart);
  }

  function isCovered({ element, rect, layer }) {
    const hides = (each) => !element.contains(each) && (isPainted(each) || each.matches("img"));
    return [rect.left + 2, rect.left + rect.width / 2, rect.right - 2].some((x) => {
      const pile = document.elementsFromPoint(x, rect.top + rect.height / 2);
      const depth = pile.findIndex((each) => each.contains(element));
      return pile.some((each, place) => place < depth && hides(each) && layerOf(each) === layer);
    });
  }

  const [faults, seen] = [new Set(), []];
  const quoted = ({ node }) => `“${node.data.trim().slice(0, 20)}”`;
  let smallest = { size: Infinity, text: "" };
  for (const line of lines()) {
    const { node, element, rect, layer } = line;
    let fault = faultInPlace(line);
    if (fault === "excused") continue;
    const other = seen.find((each) => each.node !== node && each.layer === layer && meet(each.rect, rect));
    fault ||= other ? `overlaps ${quoted(other)}` : isCovered(line) ? "covered" : "";
    const where = element.closest("[class]:not([class=''])")?.getAttribute("class") ?? "the page";
    if (fault) faults.add(`${quoted(line)} in ${where}: ${fault}`);
    seen.push(line);
    const size = parseFloat(style(element).fontSize) * element.currentCSSZoom;
    // The projector's buttons are for the instructor, who is close to them.
    if (size < smallest.size && !element.closest(".controls")) smallest = { size, text: quoted(line) };
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > screen.width || (!scrolls && scrollHeight > screen.height))
    faults.add("the page scrolls");
  return { faults: [...faults], smallest };
};
