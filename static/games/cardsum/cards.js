// The cards that make up the sum, face up or face down.

import { counted, number } from "../../common/format.js";
import { html, nothing } from "../../common/lit.js";

/** @import { Market } from "./views.js" */

const MOST_AT_FULL_SIZE = 7;
const MOST_FACE_DOWN = 3;
const MOST_FACE_UP = 8;

/**
 * Every card in the sum: the reader's own, the other players', the centre and, at the end, their total.
 * @param {Market} market
 * @param {number[]} [own] The reader's cards, if they have a seat.
 */
export function cardsInPlay(market, own) {
  const others = otherCards(market, own ?? []);
  const piled = others.length > (others[0] === null ? MOST_FACE_DOWN : MOST_FACE_UP);
  const [first, last] = [own?.length ?? 0, (own?.length ?? 0) + (piled ? 1 : others.length)];
  const count = last + market.centre.length;
  const nameOf = (/** @type {number | null} */ value) =>
    market.deck.find((each) => each.value === value)?.name;
  /** @type {(values: (number | null)[], from: number) => unknown[]} */
  const spread = (values, from) =>
    values.map((value, place) => playingCard(value, { name: nameOf(value), order: (from + place) / count }));
  const none = html`<span class="playing-card absent"><small>none</small></span>`;
  return html`
    <div class="cards-in-play ${count > MOST_AT_FULL_SIZE ? "crowded" : ""} ${market.result ? "adding" : ""}">
      ${own ? cardGroup("Yours", first || market.result ? spread(own, 0) : [none]) : nothing}
      ${cardGroup(own ? "Others" : "Players", piled ? [pile(others)] : spread(others, first))}
      ${cardGroup("Centre", spread(market.centre, last))}
      ${market.result ? cardGroup("Sum", [html`<span class="playing-card total"><b>${number(market.result.value)}</b></span>`]) : nothing}
    </div>`;
}

/**
 * The players' cards, less the reader's own. A hand that several players share is there once.
 * @param {Market} market
 * @param {number[]} own
 * @returns {(number | null)[]}
 */
function otherCards({ result, open_hands, cards_in_play, centre }, own) {
  const hands = result?.hands ?? open_hands?.map((hand) => hand.cards);
  if (!hands) return Array(cards_in_play - centre.length - own.length).fill(null);
  const ownPlace = hands.findIndex((hand) => String(hand) === String(own));
  return hands.filter((_, place) => place !== ownPlace).flat();
}

/**
 * @param {string} label
 * @param {unknown[]} cards
 */
export function cardGroup(label, cards) {
  return cards.length
    ? html`<div class="card-group"><p class="muted">${label}</p><p>${cards}</p></div>`
    : nothing;
}

/**
 * @param {number | null} value It is null for a card that lies face down.
 * @param {object} details
 * @param {string | null} [details.name]
 * @param {number} [details.order] From 0 to 1: when its turn comes, as the cards are added up.
 * @param {string} [details.look]
 */
export function playingCard(value, { name, order = 0, look = "up" }) {
  if (value === null)
    return html`<span class="playing-card down" style="--order: ${order}" role="img" aria-label="face down"></span>`;
  return html`
    <span class="playing-card ${look}" style="--order: ${order}" data-index=${name ? name[0].toUpperCase() : number(value)}>
      <b>${number(value)}</b>${name ? html`<small>${name}</small>` : nothing}
    </span>`;
}

/** @param {(number | null)[]} values Too many cards to lay out. */
function pile(values) {
  const size = counted(values.length, "card");
  if (values[0] === null) {
    return html`<b class="playing-card down pile" role="img" aria-label="${size} face down">×${values.length}</b>`;
  }
  const total = values.map(Number).reduce((sum, value) => sum + value);
  return html`<span class="playing-card up pile"><b>${number(total)}</b><small>${size}</small></span>`;
}
