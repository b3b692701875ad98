// The review of a record: its chart, its lessons, and what the engine thinks of any position.

import { go, linkTo, numberIn } from "../address.js";
import { complain } from "../app.js";
import { chart, leadText, letterOf } from "../chart.js";
import { h } from "../dom.js";
import { prefer, settings } from "../keeping/settings.js";
import { library } from "../library.js";
import { prose } from "../prose.js";
import { record } from "../record.js";
import { players, stage } from "../stage.js";
import { tree } from "../tree.js";
import { undoButtons } from "../undoing.js";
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
import { t } from "../words.js";
import { isHidden, lesson } from "./lesson.js";
import { resumeGame } from "./new-game.js";
import { offer } from "./offer.js";
import { outlook } from "./outlook.js";
import { opener } from "./start.js";
import { why } from "./why.js";

/** @typedef {import("../study.js").Study} Study */

/** A smaller loss is within what the engine cannot tell. */
const NOTICEABLE = 2;

/** The ways to take a review along. */
export const downloads = () =>
  row(
    button(t("download-sgf"), () => record.save("-review.sgf")),
    button(t("download-html"), () => record.downloadPage()),
    record.study?.view.kind === "go" && button(t("keep-in-library"), () => library.keep()),
    !!record.handout?.cards.length && h("a.button", { href: linkTo("sheet") }, t("sheet")),
  );

/** What has become of the review, if the record is no longer the one that it was made of. */
export function standingNote() {
  const { standing } = record;
  return standing.startsWith("other") && !record.job.isRunning && note(t("review-outdated", { standing }));
}

/** @param {number} number */
const openLesson = (number) => go("review", { record: record.address.record, lesson: number });

/** The lesson on a move, or the one that it repeats. @param {number} number */
function lessonOn(number) {
  const cards = record.handout?.cards ?? [];
  const isRepeated = (/** @type {Card} */ { repeats }) => repeats.some((repeat) => repeat.number === number);
  return cards.find((card) => card.number === number) ?? cards.find(isRepeated);
}

/** A mistake that made no lesson is explained where it stands. @param {Study} study @param {number} number */
async function showMistake(study, number) {
  const card = lessonOn(number);
  if (card) return lesson.open(study, card);
  if (!study.view.main[number - 1]) return;
  await study.goto(study.view.main[number - 1]);
  const [, point] = study.frame.last ?? [];
  study.step(-1);
  if (point && study.view.kind !== "party") why.ask(study, point).catch(complain);
}

function progress() {
  if (record.job.isRunning) {
    const { share } = record.progress;
    return h(
      "div.row.progress",
      null,
      h("span", null, t("reviewing", { percent: Math.round(100 * share) })),
      h("progress", { value: share, "aria-label": t("review") }),
      button(t("cancel"), () => record.job.cancel()),
    );
  }
  const isDue = record.isReviewable && record.standing !== "current";
  return (
    isDue &&
    row(
      button(t("review-this-game"), () => record.analyse(), PRIMARY),
      standingNote(),
    )
  );
}

/** What the record and the review say of the move on the board. @param {Study} study @param {Handout | null} handout */
function thisMove(study, handout) {
  const { number } = study;
  const { moves = [], cards = [], praise = [], drifts = [], remarks = [] } = handout ?? {};
  const rating = moves[number - 1];
  const card = lessonOn(number);
  const said = [...praise, ...drifts, ...remarks].filter((remark) => remark.number === number);
  // The move before a lesson often misses the same point.
  const isSecret = cards.some((other) => isHidden(other) && (other === card || other.best === rating?.best));
  const loss = rating?.loss >= NOTICEABLE ? Math.round(rating.loss) : 0;
  const comment = !study.side?.at && study.commentOn();
  return h(
    "div.this-move",
    null,
    rating &&
      prose(
        study,
        t("after-move", { number, lead: leadText(rating.lead), loss, best: isSecret ? "secret" : rating.best }),
      ),
    card && button(t("see-lesson", { letter: letterOf(cards.indexOf(card)) }), () => openLesson(card.number), QUIET),
    h(
      "div",
      null,
      said.map(({ text }) => prose(study, text)),
    ),
    comment && h("p.comment", null, comment),
  );
}

/** @param {Study} study @param {Handout} handout */
function lessons(study, { cards }) {
  const item = (/** @type {Card} */ card, /** @type {number} */ index) => {
    const isOpen = card === lesson.card;
    const label = [h("span.letter", null, letterOf(index)), stone(card.color), h("span", null, card.headline)];
    const toggle = () => (isOpen ? go("review", record.address) : openLesson(card.number));
    return h(
      "li",
      { class: isOpen && "open" },
      button(label, toggle, { class: "headline", "aria-expanded": isOpen }),
      isOpen && lesson.draw(study),
    );
  };
  return section(t("lessons"), h("ol.lessons", null, cards.map(item)), !cards.length && note(t("no-lessons")));
}

/** @param {Study} study @param {Handout} handout */
function summary(study, { story, opening, phases, drifts, praise, habits }) {
  const linked = (/** @type {Remark} */ { number, text }) =>
    h(
      "p.prose",
      null,
      text,
      " ",
      button(t("show"), () => study.goto(study.view.main[number - 1]), QUIET),
    );
  return section(
    t("whole-game"),
    h("p.prose", null, story),
    opening && h("p.prose", null, opening),
    [...drifts, ...praise].map(linked),
    habits.map((text) => h("p.prose", null, text)),
    phases.length > 1 &&
      table(
        t("points-lost-a-move"),
        phases.map((cells) => cells.flat()),
      ),
    downloads(),
  );
}

/** @param {Study} study */
function options(study) {
  const { player, rank } = record.details;
  /** @type {[string, string][]} */
  const whom = study.view.players.map(({ color }) => [
    color,
    [COLORS[color], study.fact(`P${color}`)].filter(Boolean).join(": "),
  ]);
  return folded(
    t("review-settings"),
    check(t("hide-answers"), settings.hidesAnswers, (hidesAnswers) => prefer({ hidesAnswers })),
    row(
      choice(t("lessons-for"), player, [["", t("both-players")], ...whom], (player) => record.note({ player })),
      field(t("rank-to-teach"), rank, (rank) => record.note({ rank: rank.trim() }), { placeholder: t("rank-example") }),
    ),
    row(
      button(t("review-again"), () => record.analyse()),
      undoButtons(study),
    ),
  );
}

/** @type {Page} */
export const review = {
  title: t("review"),
  edited: () => record.study,
  address: () => (lesson.card ? { record: record.address.record, lesson: lesson.card.number } : record.address),
  async enter(place) {
    [lesson, why].forEach((part) => part.close());
    offer.refresh();
    const game = numberIn(place, "game");
    if (game !== null && !(await library.open(game))) return;
    await record.visit(place);
    await record.study?.try([]);
    const number = numberIn(place, "lesson");
    if (record.study && number) await showMistake(record.study, number);
    if (game !== null) library.reviewOpenGame().catch(complain);
  },
  leave: () => [lesson, why, outlook].forEach((part) => part.close()),
  draw() {
    const { study, handout } = record;
    if (!study) return h("div.column", null, opener(t("review-a-game"), "review"));
    [lesson, why, outlook].forEach((part) => part.follow(study));
    const { kind, outline, path } = study.view;
    const isTrying = lesson.isTrying(study);
    const leads = record.job.isRunning || !handout ? record.progress.leads : handout.moves.map(({ lead }) => lead);
    const pins = handout?.cards.map(({ number }) => number) ?? [];
    const warnings = [...record.details.warnings, ...study.view.warnings];
    const ask = (/** @type {string} */ point) => (isTrying ? lesson : why).ask(study, point);
    const scene = {
      onPoint: kind === "party" ? undefined : ask,
      ghost: isTrying ? lesson.card?.color : undefined,
      overlay: { ...(isTrying ? {} : outlook.overlay), ...lesson.overlay(study) },
      action: isTrying && lesson.retryButton(study),
    };
    return stage(
      study,
      scene,
      players(study),
      warnings.length > 0 &&
        folded(
          t("record-faults", { count: warnings.length }),
          warnings.map((text) => note(text)),
        ),
      kind === "go" && record.isReviewable && chart(study, leads, pins, openLesson),
      kind === "party" && !study.frame.end && row(button(t("play-on-to-end"), () => resumeGame(study.sgf), PRIMARY)),
      progress(),
      outline.length > path.length && tree(study),
      !lesson.card && !why.isOpen && thisMove(study, handout),
      why.draw(study),
      handout && lessons(study, handout),
      kind === "go" && handout && !isTrying && offer.draw(),
      !isTrying && outlook.draw(study),
      handout && (handout.story ? summary(study, handout) : section(t("download"), downloads())),
      record.isReviewable && options(study),
    );
  },
};
