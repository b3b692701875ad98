// A teacher's changes to the lessons, before a student gets them.

import { letterOf } from "../chart.js";
import { h } from "../dom.js";
import { record } from "../record.js";
import { COLORS, QUIET, button, field, folded, note, row, section, textBox } from "../widgets.js";
import { downloads } from "./review.js";

/** @typedef {import("../study.js").Study} Study */

/** @param {Card} card @param {string} best @returns {Partial<Card>} */
function withAnswer({ color, played }, best) {
  /** @type {Line} */
  const line = best === played ? [] : [[color, best]];
  const key = `The move played is circled.${line.length ? ` The better move is 1, at ${best}.` : ""}`;
  // What the reader proved was about the old answer.
  return Object.assign(
    { stake: null },
    {
      best,
      stones: [],
      figure: { line, label: null, circled: played, marked: [], key },
      variations: line.length ? [{ title: `Better: ${best}`, line, note: "The teacher's move." }] : [],
    },
  );
}

/** @param {Study} study */
function add({ number, frame }) {
  const [color, played] = frame.last ?? ["", ""];
  const [headline, task] = [
    `Move ${number}, ${COLORS[color]} ${played}.`,
    `${COLORS[color]} to play, at move ${number} of the game.`,
  ];
  const card = /** @type {Card} */ (
    /** @type {unknown} */ ({
      number,
      color,
      played,
      headline,
      task,
      loss: 0,
      body: "",
      cue: null,
      glossary: [],
      mentions: [],
      repeats: [],
    })
  );
  Object.assign(card, withAnswer(card, played), { by_teacher: true });
  record.revise(({ cards }) => {
    cards.push(card);
    cards.sort((a, b) => a.number - b.number);
  });
  opened = card;
}

/** @type {Card | null} */
let opened = null;

/** @param {Study} study @param {Card} card @param {number} index */
function editor(study, card, index) {
  const set = (/** @type {Partial<Card>} */ changes) =>
    record.revise(() => Object.assign(card, changes, { by_teacher: true }));
  const answer = async (/** @type {string} */ text) => {
    const names = ["pass", ...study.view.layout.points.map(([name]) => name)];
    const best = text.trim() ? names.find((name) => name.toLowerCase() === text.trim().toLowerCase()) : card.played;
    if (!best) throw new Error(`“${text}” is not a point on this board`);
    await study.before(card.number);
    // The server refuses an illegal move.
    await study.try([[card.color, best]]);
    study.close();
    set(withAnswer(card, best));
  };
  const drop = () =>
    confirm("Drop this lesson from the review?") && record.revise(({ cards }) => cards.splice(index, 1));
  const form = folded(
    `(${letterOf(index)}) ${card.headline}`,
    textBox("Headline", card.headline, (headline) => set({ headline }), 1),
    textBox("Task, before the answer is shown", card.task, (task) => set({ task }), 2),
    textBox("Lesson", card.body, (body) => set({ body }), 5),
    textBox("Advice for next time", card.cue ?? "", (cue) => set({ cue: cue || null }), 2),
    row(
      field("Better move", card.best === card.played ? "" : card.best, (text) => (record.checking = answer(text)), {
        size: 6,
      }),
      button("Show the position", () => study.before(card.number), QUIET),
      button("Drop this lesson", drop),
    ),
  );
  Object.assign(form.props, { key: card.number, open: card === opened || null });
  return form;
}

/** @param {Study} study */
export function teaching(study) {
  const cards = record.handout?.cards ?? [];
  const canAdd = study.number > 0 && !record.job.isRunning && cards.every(({ number }) => number !== study.number);
  return section(
    "Lessons for a student",
    h(
      "div",
      null,
      cards.map((card, index) => editor(study, card, index)),
    ),
    record.review && !record.handout && note("The review is of other moves. It comes back if you undo those changes."),
    record.job.isRunning && note("The review is still running."),
    row(button("Add a lesson on this move", () => add(study), { disabled: !canAdd })),
    record.handout && downloads(),
  );
}
