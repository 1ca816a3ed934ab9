// The rules in force, in the server's words.

import { html } from "./lit.js";
import { richText } from "./suits.js";

/** @param {string[]} lines */
export function ruleLines(lines) {
  return lines.map((line) => html`<p>${richText(line)}</p>`);
}

/** @param {Pick<import("./views.js").HandView, "rules" | "split">} hand A hand's rules in a few lines. */
export function briefRules({ rules, split }) {
  const lines = [...rules.summary, ...rules.twists];
  if (!split) return lines;
  const changes = [...split.summary, ...split.twists].filter((line) => !lines.includes(line));
  return [...lines, `**Half the tables** play ${split.name.replaceAll("*", "")} instead.`, ...changes];
}

/** @param {import("./views.js").RulesView} rules Two cards: the game, and how to trade in it. */
export function rulesInFull(rules) {
  return [
    html`<section class="card stack" aria-label="The game">${ruleLines([...rules.summary, ...rules.twists])}</section>`,
    html`<section class="card stack"><h2>How to trade</h2>${ruleLines(rules.how_to_play)}</section>`,
  ];
}
