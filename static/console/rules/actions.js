// What the instructor can do with the rules in the form.

import { confirmFirst, formDialog } from "../../common/dialog.js";
import { html } from "../../common/lit.js";
import { nextRules } from "../../common/room.js";
import { showRefusal } from "../uploads.js";
import { asTyped } from "./form.js";
import { downloadUrl, readFile } from "./server.js";

/** @import { Draft } from "./draft.js" */
/** @import { Preview } from "./server.js" */

/**
 * Acts on the form as it is this instant, or leads to its first mistake.
 * @param {Draft} draft
 * @param {(draft: Draft, preview: Preview) => unknown} act
 */
export async function ifValid(draft, act) {
  const preview = await draft.check();
  if (preview) return act(draft, preview);
  draft.app.say(draft.failure || "Mend the marked options first.", "refused");
  const wrong = draft.fields.find(({ key }) => draft.problemWith(key));
  requestAnimationFrame(() => document.getElementById(`${draft.id}-${wrong?.key}`)?.focus());
}

/** @type {(draft: Draft, preview: Preview) => unknown} */
export function use({ app }, { rules: { name, options } }) {
  const ends = nextRules(app.views).split ? "The split has ended. " : "";
  return choose(app, { name, options }, null, `${ends}The next hand is ${name}.`);
}

/** @typedef {{name: string, options: Record<string, unknown>}} Variant */

/** @type {(app: Draft["app"], rules: Variant, split: Variant | null, done: string) => unknown} */
export function choose(app, rules, split, done) {
  const given = (/** @type {Variant} */ { name, options }) => ({ name, rules: options });
  const command = { type: "choose_rules", ...given(rules), split: split && given(split), after_bell: true };
  return app.send(command, { done });
}

/** @type {(draft: Draft, preview: Preview) => void} */
export function download(_draft, { rules: { name, options }, description }) {
  const values = Object.entries({ ...options, name, description }).map(([key, value]) => [
    key,
    asTyped(value),
  ]);
  const href = downloadUrl(Object.fromEntries(values));
  Object.assign(document.createElement("a"), { href, download: "" }).click();
}

/** @type {(draft: Draft, file: File) => Promise<void>} */
export async function upload(draft, file) {
  const { app } = draft;
  try {
    draft.load(await readFile(file, draft.catalogue.max_upload_bytes));
    app.say(`${file.name} is in the form.`, "done");
  } catch (error) {
    showRefusal(app, error);
  }
}

/** @type {(draft: Draft, preview: Preview) => void} */
export function askToSave(draft, { rules }) {
  const { app, source, catalogue } = draft;
  const own = catalogue.presets.some(({ name }) => name === source.name) ? null : source;

  /** @type {(fields: Record<string, string>, replace?: boolean) => Promise<void>} */
  async function save(fields, replace = false) {
    const answer = await app.submit(
      { type: "save_rules", rules: rules.options, ...fields, replace },
      { done: "Saved." },
    );
    if (answer.code === "name_taken") {
      const words = { question: "Replace them?", detail: answer.message ?? "", yes: "Replace" };
      confirmFirst(app, words, () => save(fields, true));
    } else if (answer.ok) {
      await draft.refreshCatalogue();
      draft.load(draft.catalogue.saved.find(({ name }) => name === answer.name) ?? source);
    }
  }

  const fields = html`
    <label class="field">
      <b>Name</b><input name="name" required data-focus autocomplete="off" value=${own?.name ?? ""}>
    </label>
    <label class="field">
      <b>A note for yourself</b><input name="description" autocomplete="off" value=${own?.description ?? ""}>
    </label>`;
  app.show(() => formDialog(app, { title: "Save these rules", fields, submit: "Save" }, save));
}

/** @param {Draft} draft */
export function askToDelete(draft) {
  const { name } = draft.source;
  const detail = "The rules in force and the hands already played stay as they are.";
  confirmFirst(draft.app, { question: `Delete ${name}?`, detail, yes: "Delete" }, async () => {
    await draft.app.send({ type: "delete_rules", name }, { done: "Deleted." });
    await draft.refreshCatalogue();
  });
}
