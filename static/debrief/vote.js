// The vote on a “Your call” slide. It is a quick poll, which follows the slides of whoever may run the class.

import { hostedInPlay, isInHand, members } from "../common/room.js";

/** @import { Link } from "../common/link.js" */
/** @import { Views } from "../common/views.js" */
/** @import { Beat, Slide } from "./beats.js" */
/** @typedef {{isOpen: boolean, answered: number, people: number, tallies: number[] | null}} Vote */

/** The beat whose vote was last seen to, and what that vote was about. */
let followed = { name: "", about: "" };

/** @param {Slide} slide */
function aboutOf({ call, moment }) {
  return call && moment ? `call ${moment.hand}.${moment.table}.${moment.trade}` : "";
}

/** @type {(views: Views, beat: Beat) => Vote} */
export function voteAt(views, { slide }) {
  const { current, votes } = views.question;
  const isOpen = current?.about === aboutOf(slide) && !current.result;
  const answered = current?.answered ?? 0;
  const people = Math.max(answered, members(views).filter((each) => !each.bot).length);
  return { isOpen, answered, people, tallies: votes[aboutOf(slide)] ?? null };
}

/**
 * Opens, closes or ends the vote as the beat changes. Two screens may both do so, since a repeat does nothing.
 * @param {Link} link
 * @param {Beat | undefined} beat
 */
export async function followVote(link, beat) {
  const [{ views }, before] = [link, followed];
  const now = { name: beat?.name ?? "", about: beat ? aboutOf(beat.slide) : "" };
  if (!link.online || !views.join?.may_control || (now.name === before.name && now.about === before.about))
    return;
  followed = now;
  const { current } = views.question;
  if (beat?.slide.call && beat.stage === "ask" && canVote(views)) {
    const { ask, call } = beat.slide;
    const text = call.own
      .map(({ label, cards }) => `${label}: ${cards.map((face) => face || "?").join(" ")}`)
      .join("\n\n");
    await link.send({ type: "ask_room", title: ask, text, choices: call.choices, about: now.about });
  } else if (now.about && current?.about === now.about) {
    if (!current.result) await link.send({ type: "set_poll", step: current.step, closed: true });
  } else if (before.about && current?.about === before.about) {
    await link.send({ type: "end_question", step: current.step });
  }
}

/** @param {Views} views Looking at the slides must not stop anybody's hand. */
function canVote(views) {
  const { phase, settings } = views.class;
  const playing = isInHand(views) || (hostedInPlay(views).length && !views.hosted_tables.paused);
  return (
    phase !== "ended" &&
    settings.dealing !== "alone" &&
    !playing &&
    members(views).some((each) => !each.bot && !each.away)
  );
}
