// The review of a record: its chart, its lessons, and what the engine thinks of any position.

import { chart, leadText, letterOf } from "../chart.js";
import { h } from "../dom.js";
import { library } from "../library.js";
import { prose } from "../prose.js";
import { record } from "../record.js";
import { players, stage } from "../stage.js";
import { prefer, settings } from "../store.js";
import { tree } from "../tree.js";
import {
  COLORS,
  PRIMARY,
  QUIET,
  button,
  check,
  choice,
  field,
  folded,
  note,
  row,
  section,
  stone,
  table,
} from "../widgets.js";
import { isHidden, lesson } from "./lesson.js";
import { outlook } from "./outlook.js";
import { opener } from "./start.js";
import { why } from "./why.js";

/** @typedef {import("../study.js").Study} Study */

/** A smaller loss is within what the engine cannot tell. */
const NOTICEABLE = 2;

/** The ways to take a review along. */
export const downloads = () =>
  row(
    button("Download SGF", () => record.export("sgf")),
    button("Download HTML", () => record.export("html")),
    record.study?.view.kind === "go" && button("Keep in the library", () => library.keep()),
    !!record.handout?.cards.length && h("a.button", { href: "#sheet" }, "Problem sheet"),
  );

async function reviewAgain() {
  if (!record.review?.isEdited || confirm("A new review replaces the lessons that you have edited. Go on?"))
    await record.analyse();
}

function progress() {
  if (record.job.isRunning) {
    const { share } = record.progress;
    return h(
      "div.row.progress",
      null,
      h("span", null, `Reviewing… ${Math.round(100 * share)}%`),
      h("progress", { value: share, "aria-label": "Review" }),
      button("Cancel", () => record.cancel()),
    );
  }
  return record.isReviewable && !record.handout && row(button("Review this game", reviewAgain, PRIMARY));
}

/** What the record and the review say of the move on the board. @param {Study} study */
function thisMove(study) {
  const { number, frame } = study;
  const { moves = [], cards = [], praise = [], drifts = [], remarks = [] } = record.handout ?? {};
  const rating = moves[number - 1];
  const card = cards.find((card) => [card, ...card.repeats].some((told) => told.number === number));
  const said = [...praise, ...drifts, ...remarks].filter((remark) => remark.number === number);
  // The move before a lesson often misses the same point.
  const isSecret = cards.some((other) => isHidden(other) && (other === card || other.best === rating?.best));
  const loss =
    rating?.loss >= NOTICEABLE &&
    ` Loses about ${Math.round(rating.loss)}${isSecret ? "" : `; better was ${rating.best}`}.`;
  return h(
    "div.this-move",
    null,
    rating && prose(study, `After move ${number}: ${leadText(rating.lead)}.${loss || ""}`),
    card &&
      card !== lesson.card &&
      button(`See lesson ${letterOf(cards.indexOf(card))}`, () => lesson.open(study, card), QUIET),
    h(
      "div",
      null,
      said.map(({ text }) => prose(study, text)),
    ),
    frame.comment && h("p.comment", null, frame.comment),
  );
}

/** @param {Study} study @param {Handout} handout */
function lessons(study, { cards }) {
  return section(
    "Lessons",
    h(
      "ol.lessons",
      null,
      cards.map((card, index) =>
        h(
          "li",
          { class: card === lesson.card && "open" },
          button(
            [h("span.letter", null, letterOf(index)), stone(card.color), h("span", null, card.headline)],
            () => (card === lesson.card ? lesson.close() : lesson.open(study, card)),
            { class: "headline", "aria-expanded": card === lesson.card },
          ),
          card === lesson.card && lesson.draw(study),
        ),
      ),
    ),
    !cards.length && note("No move loses enough to make a lesson."),
  );
}

/** @param {Study} study @param {Handout} handout */
function summary(study, { story, phases, drifts, praise, habits }) {
  const linked = (/** @type {Remark} */ { number, text }) =>
    h(
      "p.prose",
      null,
      text,
      " ",
      button("Show", () => study.goto(study.view.main[number - 1]), QUIET),
    );
  return section(
    "The game as a whole",
    h("p.prose", null, story),
    [...drifts, ...praise].map(linked),
    habits.map((text) => h("p.prose", null, text)),
    phases.length > 1 &&
      table(
        "Points lost a move",
        phases.map((cells) => cells.flat()),
      ),
    downloads(),
  );
}

/** @param {Study} study */
function options(study) {
  /** @type {[string, string][]} */
  const whom = study.view.players.map(({ color, name }) => [color, name ? `${COLORS[color]}: ${name}` : COLORS[color]]);
  return folded(
    "Review settings",
    check("Hide each answer until I have tried", settings.hidesAnswers, (hidesAnswers) => prefer({ hidesAnswers })),
    row(
      choice("Lessons for", record.player, [["", "Both players"], ...whom], (player) => (record.player = player)),
      field("Rank to teach at", record.rank, (rank) => (record.rank = rank.trim()), { placeholder: "such as 15k" }),
    ),
    row(button("Review again", reviewAgain)),
  );
}

/** @type {Page} */
export const review = {
  title: "Review",
  study: () => record.study,
  leave: () => [lesson, why, outlook].forEach((part) => part.close()),
  draw() {
    const { study, handout } = record;
    if (!study) return h("div.column", null, opener("Review a game"));
    [lesson, why, outlook].forEach((part) => part.follow(study));
    const isTrying = lesson.isTrying(study);
    const leads = record.job.isRunning || !handout ? record.progress.leads : handout.moves.map(({ lead }) => lead);
    const warnings = [...record.warnings, ...study.view.warnings];
    const scene = {
      onPoint:
        study.view.kind === "party"
          ? undefined
          : (/** @type {string} */ point) => (isTrying ? lesson : why).ask(study, point),
      ghost: isTrying ? lesson.card?.color : undefined,
      overlay: { ...(isTrying ? {} : outlook.overlay), ...lesson.overlay(study) },
    };
    return stage(
      study,
      scene,
      players(study),
      warnings.length > 0 &&
        folded(
          `The record has ${warnings.length > 1 ? "faults" : "a fault"}`,
          warnings.map((text) => note(text)),
        ),
      study.view.kind === "go" &&
        record.isReviewable &&
        chart(study, leads, handout?.cards.map(({ number }) => number) ?? []),
      progress(),
      study.view.outline.length > study.view.path.length && tree(study),
      !lesson.card && !why.isOpen && thisMove(study),
      why.draw(study),
      handout && lessons(study, handout),
      !isTrying && outlook.draw(study),
      handout && summary(study, handout),
      record.isReviewable && options(study),
    );
  },
};
