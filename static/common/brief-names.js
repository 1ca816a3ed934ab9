// Names cut short, for a line in which the price must still be seen.

const MOST_WIDTH = 16;
const DOUBLE_WIDTH = /[MW\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** @param {import("./views.js").Player[]} players */
export function withBriefNames(players) {
  return players.map((player) => ({ ...player, name: brief(player.name) }));
}

/** @param {string} name */
function brief(name) {
  let width = 0;
  const kept = (name.match(/\P{M}\p{M}*/gu) ?? []).filter((letter) => {
    width += DOUBLE_WIDTH.test(letter) ? 2 : 1;
    return width <= MOST_WIDTH;
  });
  return width > MOST_WIDTH ? `${kept.join("").trimEnd()}…` : name;
}
