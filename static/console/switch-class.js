// Putting the open class away for another, which asks first if students are in it.

import { confirmFirst } from "../common/dialog.js";
import { counted } from "../common/format.js";

/**
 * @param {import("../common/app.js").App} app
 * @param {import("../common/views.js").Command[]} commands The first opens a class, and any others set it up.
 */
export function switchClass(app, ...commands) {
  const go = async () => {
    for (const command of commands) if (!(await app.send(command)).ok) return;
    location.assign("#class");
  };
  const connected = Object.values(app.views.people.students).filter(
    (student) => !student.away && !student.bot,
  );
  if (!connected.length || app.views.class.phase === "ended") return go();
  const detail = `One class runs at a time, and this one has ${counted(connected.length, "student")} connected. It is kept, and you can reopen it.`;
  return confirmFirst(app, { question: "Put this class away?", detail, yes: "Put it away" }, go);
}
