// Going to another class: in the place of this one, which asks first if students are in it, or alongside.

import { confirmFirst } from "../common/dialog.js";
import { counted } from "../common/format.js";
import { awaitsStudents, connected, consoleAddress, hostedInPlay, isInHand } from "../common/room.js";

/**
 * @param {import("../common/app.js").App} app
 * @param {import("../common/views.js").Command} command It opens a class.
 */
export function switchClass(app, command) {
  const go = async () => {
    if ((await app.send(command)).ok) location.assign("#class");
  };
  const isWanted = connected(app.views).length || awaitsStudents(app.views);
  if (!isWanted || app.views.class.phase === "ended") return go();
  const canRunBoth = !command.bots && command.type !== "leave_rehearsal";
  const putAway = { label: "Put it away", run: go };
  const keep = canRunBoth ? [{ label: "Keep it running too", run: () => openAlongside(app, command) }] : [];
  const [usual, instead] = awaitsStudents(app.views) ? [...keep, putAway] : [putAway, ...keep];
  const words = () => ({
    question: usual === putAway ? "Put this class away first?" : "Keep this class running too?",
    detail: `${whoIsHere(app.views)} If you put it away, it is kept, and you can reopen it.`,
    yes: usual.label,
    instead,
  });
  return confirmFirst(app, words, usual.run);
}

/**
 * @param {import("../common/app.js").App} app
 * @param {import("../common/views.js").Command} command
 */
export async function openAlongside(app, command) {
  const answer = await app.send({ ...command, alongside: true });
  if (answer.ok) location.assign(consoleAddress(answer.code ?? String(command.code), false));
}

/** @param {import("../common/views.js").Views} views Whom it would interrupt to close the open class. */
export function whoIsHere(views) {
  const { length } = connected(views);
  const students = `${counted(length, "student")} ${length === 1 ? "is" : "are"}`;
  if (awaitsStudents(views))
    return "Students may still come to play this one on their own, and its link works only while it runs.";
  if (!isInHand(views) && !hostedInPlay(views).length)
    return length ? `${students} connected to this one.` : "";
  return length ? `${students} playing a hand in this one right now.` : "A hand of this one is being played.";
}
