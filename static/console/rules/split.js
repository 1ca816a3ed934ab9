// Split the room: half the tables play the rules in force, and half those in the form.

import { html, nothing } from "../../common/lit.js";
import { nextRules, studentsDeal } from "../../common/room.js";
import { matchingNote, sides } from "../experiment.js";
import { choose, ifValid } from "./actions.js";

/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft */
export function splitRoom(draft) {
  const { app } = draft;
  if (app.views.people.one_pit || app.views.class.phase === "ended" || studentsDeal(app.views))
    return nothing;
  const { rules, split } = nextRules(app.views);
  // The preview on show may be a keystroke behind the form.
  const start = () =>
    ifValid(draft, (_, form) => choose(app, rules, form.rules, "The room is split from the next hand on."));
  const stop = () => choose(app, rules, null, `The split has ended. Every table plays ${rules.name}.`);
  const whyNot = draft.isInForce
    ? "Change an option or pick another preset first."
    : draft.preview?.cannot_split;
  const possible = !draft.isBroken && !whyNot;
  const state = () => html`
    ${sides({ rules, split })}
    <p class="muted">Tables get one at random, and the other in the hand after. Play an even number of hands.</p>
    ${matchingNote(app)}
    ${possible && !draft.isSideB ? html`<button @click=${start}>Make the form's rules side B</button>` : nothing}
    <button @click=${stop}>End the split, and keep side A</button>`;
  const offer = () => html`
    <p class="muted">
      Half the tables keep ${rules.name}, and half play the rules in this form. The debrief compares the two.
    </p>
    <button ?disabled=${!possible} @click=${start}>Split the room</button>
    ${whyNot ? html`<p class="muted">${whyNot}</p>` : nothing} ${matchingNote(app)}`;
  return html`
    <section class="card stack">
      <h2>${split ? "The room is split" : "Run an experiment"}</h2>
      ${split ? state() : offer()}
    </section>`;
}
