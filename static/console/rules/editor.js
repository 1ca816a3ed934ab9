// The Rules tab. It knows no game: the server describes the form, judges it and words the preview.

import { html, nothing } from "../../common/lit.js";
import { nextRules } from "../../common/room.js";
import { rulesInFull } from "../../common/rules.js";
import { inputOf } from "../setting.js";
import { fileButton } from "../uploads.js";
import { askToDelete, askToSave, download, ifValid, upload, use } from "./actions.js";
import { Draft } from "./draft.js";
import { optionFields, presetMenu, problemNote } from "./fields.js";
import { fetchCatalogue } from "./server.js";
import { splitRoom } from "./split.js";

/** @import { App } from "../../common/app.js" */

/** @type {Draft | Error | "opening" | null} It outlives a visit to another tab. */
let state = null;

/** @param {App} app */
export function rulesEditor(app) {
  if (!state) open(app);
  if (state instanceof Error) {
    return html`<p class="problem" role="alert">${state.message} <button @click=${() => open(app)}>Try again</button></p>`;
  }
  if (!(state instanceof Draft)) return html`<p class="muted">Loading the rules…</p>`;
  state.followTheClass();
  state.keepFresh();
  state.keepForReload();
  return html`
    <div class="rules-editor">
      ${startingPoint(state)}
      <div class="rule-preview stack">${nextHand(state)}${splitRoom(state)}${asStudentsRead(state)}</div>
      ${optionFields(state)}
    </div>`;
}

/**
 * While the form shows rules that are not in force, using them comes before dealing.
 * @param {App} app
 * @returns {import("../../common/actions.js").Action[]}
 */
export function unusedRules(app) {
  const { phase, split } = app.views.class;
  const draft = state;
  const looking = location.hash === "#rules" && (phase === "lobby" || phase === "results") && !split;
  if (!looking || !(draft instanceof Draft) || !draft.preview || draft.isInForce) return [];
  return [{ label: "Use these rules", key: "", run: () => ifValid(draft, use) }];
}

/** @param {App} app */
async function open(app) {
  state = "opening";
  state = await fetchCatalogue().then(
    (catalogue) => new Draft(app, catalogue),
    (error) => error,
  );
  app.draw();
}

/** @param {Draft} draft */
function startingPoint(draft) {
  const { listed, catalogue } = draft;
  return html`
    <section class="card stack rule-source" aria-label="Presets and saved rules">
      ${presetMenu(draft)}
      <div class="row">
        <button @click=${() => ifValid(draft, askToSave)}>Save…</button>
        <button @click=${() => ifValid(draft, download)}>Download</button>
        ${fileButton("Upload…", (file) => upload(draft, file))}
        ${listed && catalogue.saved.includes(listed) ? html`<button class="quiet" @click=${() => askToDelete(draft)}>Delete…</button>` : nothing}
      </div>
    </section>`;
}

/** @param {Draft} draft */
function nextHand(draft) {
  const { preview, isBroken: broken } = draft;
  const { views } = draft.app;
  const notNow = views.class.phase === "ended" || views.class.phase === "countdown";
  const { split } = nextRules(views);
  return html`
    <section class="card stack" aria-label="Preview">
      <div aria-live="polite">
        <h2>${broken ? "These rules cannot be played yet" : (preview?.plan ?? "Checking…")}</h2>
        <p class="muted">${broken ? "Mend the marked options." : preview?.bots}</p>
      </div>
      <label class="class-size inline-form">
        Try another class size
        <input
          inputmode="numeric" autocomplete="off" placeholder=${preview?.students ?? ""} .value=${draft.students}
          aria-describedby="rule-students-problem" aria-invalid=${Boolean(draft.problemWith("students"))}
          @input=${(/** @type {Event} */ event) => draft.edit("students", inputOf(event).value)}
        >
      </label>
      ${problemNote(draft, "students")}
      <p class="problem" role="alert">${draft.failure || nothing}</p>
      <button class=${split ? "" : "primary"} ?disabled=${notNow} @click=${() => ifValid(draft, use)}>
        ${split ? "End the split, and use these" : "Use for the next hand"}
      </button>
      <p class="muted">${standing(draft)}</p>
    </section>`;
}

/** @param {Draft} draft What the rules in the form have to do with the next hand. */
function standing(draft) {
  const { rules, split } = nextRules(draft.app.views);
  if (draft.app.views.class.phase === "ended") return "The class has ended, and takes no more hands.";
  if (split && (draft.isInForce || draft.isSideB)) {
    return html`<span class="tag">Side ${draft.isInForce ? "A" : "B"}</span> Half the tables play these in the next hand.`;
  }
  if (draft.isInForce) return html`<span class="tag">In force</span> The next hand uses these rules.`;
  return html`
    <span class="tag warning">Not used yet</span> The next hand is still
    <button class="quiet inline" @click=${() => draft.load(draft.inForce())}>${rules.name}</button>
    ${split ? `against ${split.name}` : nothing}`;
}

/** @param {Draft} draft */
function asStudentsRead({ preview }) {
  if (!preview) return nothing;
  return html`
    <div class="stack rule-reading">
      <h2>What students read: ${preview.rules.name}</h2>
      ${rulesInFull(preview.rules)}
    </div>`;
}
