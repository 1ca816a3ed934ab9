// What the instructor can do about one student.

import { confirmFirst, dialog, problemLine, submitting } from "../common/dialog.js";
import { botLabel, dollars, ordinal, spacedCode } from "../common/format.js";
import { html, live, nothing, repeatBy } from "../common/lit.js";
import { hostedInPlay, isInHand, studentsDeal } from "../common/room.js";
import { inputOf } from "./setting.js";

/** @import { App } from "../common/app.js" */
/** @import { Command, StudentRow } from "../common/views.js" */
/** @typedef {(command: Command, done: string) => unknown} Act */
/** @typedef {{place: string, label: string}} Seat */

/**
 * @param {App} app
 * @param {number} id
 */
export function openStudent(app, id) {
  let oneTimeCode = "";
  let wasAway = false;
  const chosen = { place: "" };
  const classCode = app.views.class.code;
  /** @type {Act} */
  const act = (command, done) => app.submit({ ...command, student: id }, { done });
  const issueCode = async () => {
    oneTimeCode = (await app.send({ type: "issue_code", student: id })).one_time_code ?? "";
  };

  app.show(() => {
    const student = app.views.people.students[id];
    // Students are numbered within their class.
    if (!student || app.views.class.code !== classCode)
      return dialog(app, "Another class is open now", nothing);
    if (oneTimeCode) wasAway ||= student.away;
    const code = html`
      <p class="code">${spacedCode(oneTimeCode)}</p>
      <p class="muted">On the new phone they scan the QR code and tap “${app.views.console.course ? "I have a private code" : "Already joined?"}”. It works once, for whoever types it first.</p>`;
    const inHand =
      isInHand(app.views) || hostedInPlay(app.views).some(({ number }) => number === student.table);
    const alone = app.views.class.settings.dealing === "alone";
    const canHandOver = student.away && student.table && !student.bot && inHand && !alone;
    return dialog(
      app,
      student.name + botLabel(student.bot),
      html`
        <p class="muted">Bank ${dollars(student.bank_cents)}${student.rank ? `, ${ordinal(student.rank)}` : ""}</p>
        ${problemLine(app)}
        <form class="inline-form" @submit=${submitting(({ name }) => act({ type: "rename", name }, "Renamed."))}>
          <label class="field">
            New name
            <input name="name" placeholder="Leave empty for a made-up name" maxlength=${app.views.class.max_name_length} autocomplete="off">
          </label>
          <button>Rename</button>
        </form>
        ${moveForm(app, student, act, chosen)}
        ${student.bot ? nothing : html`<button @click=${issueCode}>Get a code for a new phone</button>`}
        ${oneTimeCode ? code : nothing}
        ${wasAway && !student.away ? html`<p role="status"><span class="tag">✓ They are connected again</span></p>` : nothing}
        ${
          canHandOver
            ? html`<button @click=${() => act({ type: "hand_to_bot" }, "A bot has the seat. This hand will not count for them.")}>
                Let a bot finish this hand
              </button>`
            : nothing
        }
        <div class="row">${removalButtons(app, student, act)}</div>`,
    );
  });
}

/**
 * @param {App} app
 * @param {StudentRow} student
 * @param {Act} act
 * @param {{place: string}} chosen Kept apart from the list, whose options move as students come and go.
 */
function moveForm(app, student, act, chosen) {
  const { next_tables, students, largest_table, one_pit } = app.views.people;
  const others = next_tables.filter((table) => !table.students.includes(student.id));
  if (
    one_pit ||
    app.views.class.phase === "ended" ||
    studentsDeal(app.views) ||
    others.length === next_tables.length
  )
    return nothing;
  /** @type {(place: object, label: string) => Seat} */
  const seat = (place, label) => ({ place: JSON.stringify(place), label });
  const groups = others.map(({ number, students: ids }) => ({
    number,
    seats: [
      ...(ids.length < largest_table ? [seat({ table: number }, `Join table ${number}`)] : []),
      ...ids.map((other) => seat({ swap_with: other }, `Swap with ${students[other].name}`)),
    ],
  }));
  const alone = seat({ table: null }, "A new table");
  const offered = [alone, ...groups.flatMap(({ seats }) => seats)].some(
    ({ place }) => place === chosen.place,
  );
  const option = (/** @type {Seat} */ { place, label }) =>
    html`<option value=${place} .selected=${live(place === chosen.place)}>${label}</option>`;
  const choose = (/** @type {Event} */ event) => (chosen.place = inputOf(event).value);
  const move = submitting(({ place }) =>
    act({ type: "move", ...JSON.parse(place) }, "Moved, from the next deal on."),
  );
  return html`
    <form class="inline-form" @submit=${move}>
      <label class="field">
        Seat at the next deal
        <select name="place" required @change=${choose}>
          <option value="" .selected=${live(!offered)}>Choose a seat</option>
          ${repeatBy(
            groups,
            "number",
            ({ number, seats }) =>
              html`<optgroup label="Table ${number}">${repeatBy(seats, "place", option)}</optgroup>`,
          )}
          ${option(alone)}
        </select>
      </label>
      <button>Move</button>
    </form>`;
}

/**
 * @param {App} app
 * @param {StudentRow} student
 * @param {Act} act
 */
function removalButtons(app, { name, status, bot }, act) {
  const builtIn = bot && bot !== "program";
  if (status === "banned") {
    return html`<button @click=${() => act({ type: "remove" }, "They may join again.")}>Lift the ban</button>`;
  }
  /** @type {(yes: string, detail: string, ban: boolean) => unknown} */
  const button = (yes, detail, ban) => {
    const ask = () =>
      confirmFirst(app, { question: `${yes} ${name}?`, detail, yes }, () => act({ type: "remove", ban }, ""));
    return html`<button @click=${ask}>${yes}</button>`;
  };
  return [
    status === "in"
      ? button(
          "Remove",
          builtIn ? "It gets no seat at the next deal." : "They stop trading at once, and may join again.",
          false,
        )
      : nothing,
    builtIn
      ? nothing
      : button(
          "Ban",
          bot
            ? "It cannot join again. To keep out a renamed copy too, lock joining or turn programs off."
            : "Their browser cannot join again. To keep out another browser too, lock joining.",
          true,
        ),
  ];
}
