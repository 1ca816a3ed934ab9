// A replay that a table watches together. The phone's page, round this frame, carries the host's step.

/** @import { Playhead } from "./playhead.js" */

/** The host's replay `leads`, and each other phone's `follows`. Any other replay has no role. */
export const role = frameElement?.getAttribute("data-role");

/** @param {Playhead} head */
export function share(head) {
  if (!frameElement || !role) return;
  const frame = frameElement;
  const follow = () => head.goTo(Number(frame.getAttribute("data-step")));
  follow();
  if (role === "follows") new MutationObserver(follow).observe(frame, { attributeFilter: ["data-step"] });
}

/** @param {Playhead} head */
export function tellStep({ index }) {
  if (role === "leads") frameElement?.dispatchEvent(new CustomEvent("step", { detail: index }));
}
