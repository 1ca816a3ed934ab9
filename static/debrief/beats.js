// The debrief's slides, and the presses that tell them. `pit/analysis/findings.py` says what the fields mean.

/** @typedef {{columns: string[], rows: string[][]}} DataTable */
/** @typedef {{label: string, text: string, value: number, interval: [number, number] | null, tone: import("./plots.js").Tone}} Bar */
/** @typedef {{title: string, bars: Bar[], low: number, high: number}} Panel */
/** @typedef {{caption: string, table: DataTable} & ({kind: "bars", panels: Panel[]} | ({kind: "plot"} & import("./plots.js").Description))} Chart */
/** @typedef {{label: string, cards: string[]}} Holding */

/**
 * @typedef {object} Call
 * @property {string[]} choices
 * @property {Holding[]} own
 * @property {string[]} facts
 * @property {string} answer
 * @property {string[]} reasons
 * @property {string} outcome
 * @property {Holding[]} face_up
 * @property {string[]} ending
 */

/**
 * @typedef {object} Slide
 * @property {string} topic
 * @property {string | null} game
 * @property {string} heading
 * @property {boolean} in_story The others come after these, and are shown only on request.
 * @property {string} ask
 * @property {string} title
 * @property {Chart | null} chart
 * @property {{value: string, label: string}[]} stats
 * @property {string} question
 * @property {string} basis
 * @property {{hand: number, table: number, ms: number, trade: number} | null} moment
 * @property {Call | null} call
 */

/**
 * @typedef {object} Beat What one press puts on the screen.
 * @property {Slide} slide
 * @property {"ask" | "votes" | "answer" | "face_up"} stage
 * @property {number} number The slide's, from 1.
 * @property {string} place `2 of 6`.
 * @property {string} name `figgie-luck`, or `figgie-moments-2.answer`. Another hand changes no beat's name.
 * @property {number} more On the story's last beat, how many slides are left out of it.
 */

/**
 * @param {Slide[]} slides
 * @returns {Beat[]}
 */
export function beatsOf(slides) {
  const inStory = slides.filter((slide) => slide.in_story).length;
  return slides.flatMap((slide, index) => {
    const { game, topic, in_story, call } = slide;
    const alike = slides.slice(0, index + 1).filter((each) => each.game === game && each.topic === topic);
    const name = [game, topic, alike.length > 1 && alike.length].filter(Boolean).join("-");
    /** @type {Beat["stage"][]} */
    const stages = call ? ["ask", "votes", "answer", "face_up"] : ["ask", "answer"];
    return stages.map((stage, step) => ({
      slide,
      stage,
      number: index + 1,
      place: in_story
        ? `${index + 1} of ${inStory}`
        : `extra ${index + 1 - inStory} of ${slides.length - inStory}`,
      name: step ? `${name}.${stage}` : name,
      more: index + 1 === inStory && step === stages.length - 1 ? slides.length - inStory : 0,
    }));
  });
}

/** @type {(code: string, topics: string, game: string) => string} It answers 202 until they are worked out. */
export function slidesAddress(code, topics, game) {
  return `/debrief/${code}/slides.json?${new URLSearchParams({ topics, game })}`;
}
