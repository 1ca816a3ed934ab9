// Split the room: half the tables play the rules in force, and half those in the form.

import { html, nothing } from "../../common/lit.js";
import { ifValid } from "./actions.js";

/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft */
export function splitRoom(draft) {
  const { app } = draft;
  const { rules, split } = app.views.class;
  const inForce = { type: "choose_rules", rules: rules.options, name: rules.name };
  // The preview on show may be a keystroke behind the form.
  const start = () =>
    ifValid(draft, (_, { rules: { options, name } }) =>
      app.send(
        { ...inForce, split: { rules: options, name } },
        { done: "The room is split from the next hand on." },
      ),
    );
  const stop = () => app.send(inForce, { done: `Every table plays ${rules.name}.` });
  const state = html`
    <p><span class="tag">A</span> ${rules.name} <span class="tag">B</span> ${split?.name}</p>
    <p class="muted">Tables get one at random, and the other in the hand after. Play an even number of hands.</p>
    <button @click=${stop}>Stop splitting</button>`;
  const offer = html`
    <p class="muted">
      Half the tables keep ${rules.name}, and half play the rules in this form. The debrief compares the two.
    </p>
    <button ?disabled=${draft.isBroken || draft.isInForce} @click=${start}>Split the room</button>
    ${draft.isInForce ? html`<p class="muted">Change an option or pick another preset first.</p>` : nothing}`;
  return html`<section class="card stack"><h2>Run an experiment</h2>${split ? state : offer}</section>`;
}
