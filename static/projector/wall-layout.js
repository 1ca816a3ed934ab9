// How to divide the wall among its tiles. They are made simpler before they are put on pages. Lengths are in rem.

/** @import { Layout } from "./game.js" */
/** @typedef {{width: number, height: number}} Size */

/** This is 1/40 of the screen's height, which the back row can read. */
const LEAST_TEXT = 0.95;
const MOST_TEXT = 1.9;
const GAP = { full: 0.35, brief: 0.15 };
/** The shape, in ems, at which a tile looks best, and the least height at which it can be read. */
const FULL = { width: 9.4, height: 6, leastHeight: 4.9 };
const BRIEF = { width: 3.4, height: 2.7, leastHeight: 2.2 };
/** The least tile that has a footer. Names that tell whose table it is are worth smaller prices. */
const ROOMY = { named: { width: 10, height: 7.6 }, plain: { width: 12, height: 10 } };
const FOOTER_HEIGHT = 2.4;
const [WIDE_EM, TALL_EM] = [9.3, 5.9];

/**
 * @param {Size} wall
 * @param {number} count
 * @param {{leastEm: number, leastBriefEm: number, named: boolean}} needs
 * @returns {Layout}
 */
export function layOut(wall, count, { leastEm, leastBriefEm, named }) {
  const onOnePage = (/** @type {number} */ tiles) =>
    bestGrid(wall, tiles, leastEm, ROOMY[named ? "named" : "plain"]) ??
    bestGrid(wall, tiles, leastBriefEm, null);
  for (let pages = 1; pages <= count; pages++) {
    const layout = onOnePage(Math.ceil(count / pages));
    if (layout) return layout;
  }
  // The wall has not been measured yet, or holds nothing.
  return {
    columns: 1,
    rows: 1,
    perPage: 0,
    textRem: 1,
    widthEm: 0,
    brief: false,
    wide: false,
    tall: false,
    roomy: false,
  };
}

/**
 * The grid that has room for names, or else the largest text, or null if none can be read.
 * @param {Size} wall
 * @param {number} count
 * @param {number} leastEm
 * @param {Size | null} footerFrom Null for brief tiles, which never have one.
 * @returns {Layout | null}
 */
function bestGrid(wall, count, leastEm, footerFrom) {
  const brief = !footerFrom;
  const [shape, gap] = brief ? [BRIEF, GAP.brief] : [FULL, GAP.full];
  const grids = Array.from({ length: count }, (_, index) => {
    const rows = index + 1;
    const columns = Math.ceil(count / rows);
    const [width, height] = [(wall.width + gap) / columns - gap, (wall.height + gap) / rows - gap];
    const roomy = !brief && width >= footerFrom.width && height >= footerFrom.height;
    const text = Math.min(
      width / Math.max(shape.width, leastEm),
      (height - (roomy ? FOOTER_HEIGHT : 0)) / shape.height,
    );
    return { columns, rows, width, height, roomy, text };
  });
  const [best] = grids
    .filter(({ width, height }) => width >= leastEm * LEAST_TEXT && height >= shape.leastHeight * LEAST_TEXT)
    .sort((one, other) => Number(other.roomy) - Number(one.roomy) || other.text - one.text);
  if (!best) return null;
  const textRem = Math.min(Math.max(best.text, LEAST_TEXT), MOST_TEXT);
  const { columns, rows, roomy } = best;
  const widthEm = best.width / textRem;
  return {
    columns,
    rows,
    perPage: count,
    textRem,
    widthEm,
    brief,
    wide: widthEm >= WIDE_EM,
    tall: widthEm >= WIDE_EM && (best.height - (roomy ? FOOTER_HEIGHT : 0)) / textRem >= TALL_EM,
    roomy,
  };
}
