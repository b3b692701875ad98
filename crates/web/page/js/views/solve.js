// Problems: set up or loaded, then answered or played out.

import { go, numberIn } from "../address.js";
import { Job, ask } from "../api.js";
import { say } from "../app.js";
import { cropTo, spots } from "../board.js";
import { Book, book } from "../book.js";
import { h } from "../dom.js";
import { Duel, marksOf } from "../duel.js";
import { prefer, settings } from "../keeping/settings.js";
import { sample, sendAll, stemOf } from "../opening.js";
import { accountOf, lines, prose } from "../prose.js";
import { record } from "../record.js";
import { stage } from "../stage.js";
import { undoButtons } from "../undoing.js";
import {
  COLORS,
  PRIMARY,
  QUIET,
  button,
  choice,
  field,
  fileButton,
  folded,
  note,
  optionsOf,
  response,
  row,
  section,
  tools,
  waiting,
} from "../widgets.js";
import { t } from "../words.js";
import { STONE_TOOLS, useTool } from "./edit.js";
import { emptyBoard } from "./new-game.js";

/** @typedef {import("../study.js").Study} Study */

let tool = "B";
let board = "19";
const job = new Job();

/** What has been tried on one problem, as it stands. */
class Sitting {
  /** @type {Duel | null} */
  duel = null;
  /** The reader's answer. @type {Solved | null} */
  solved = null;
  /** The file's. @type {Account | null} */
  files = null;
  showsAnswer = false;

  /** @param {Study} study */
  constructor(study) {
    this.study = study;
    this.sgf = study.sgf;
    this.node = study.node;
  }

  get place() {
    return { sgf: this.sgf, node: this.node, line: [] };
  }

  get opponents() {
    const { outline, frames } = this.study.view;
    const hasAnswers = outline.some(([parent, color]) => parent === this.node && color === frames[this.study.at].turn);
    return hasAnswers ? ["proof", "tree", "search"] : ["proof", "search"];
  }

  get opponent() {
    return this.opponents.includes(settings.opponent) ? settings.opponent : "proof";
  }

  /** Back to the problem's position. */
  reset() {
    job.cancel();
    this.duel?.job.cancel();
    this.duel = null;
    this.showsAnswer = false;
    return this.study.try([]);
  }

  async solve() {
    return (this.solved ??= /** @type {Solved} */ (await job.ask("solve", { place: this.place })));
  }

  async startDuel() {
    await this.reset();
    const { opponent } = this;
    const stake = opponent === "proof" && (await this.solve()).stake;
    if (opponent === "proof" && !stake) say(t("solve-no-proof"));
    this.duel = new Duel(this.study, stake ? { proof: stake } : opponent === "tree" ? "tree" : "search");
  }

  async reveal() {
    await this.reset();
    this.files = await ask("files-answer", { place: this.place });
    this.showsAnswer = !!this.files;
    await this.solve();
    this.showsAnswer = true;
  }
}

/** @type {Sitting | null} */
let sitting = null;

/** @param {Study} study */
function sittingAt(study) {
  if (sitting?.study === study && sitting.sgf === study.sgf && sitting.node === study.node) return sitting;
  [job, sitting?.duel?.job].forEach((job) => job?.isRunning && job.cancel());
  return (sitting = new Sitting(study));
}

/** @param {import("../keeping/work.js").Work} work */
async function openBook(work) {
  if (await book.open(work)) await go("solve", { book: work.id });
}

/** @param {File[]} files */
async function openProblems(files) {
  const { answers, faults, hasFailed } = await sendAll(files, () => ({ problems: "true" }));
  const problems = answers.flatMap((/** @type {Opened} */ { games }) => games.map(({ sgf }) => sgf));
  if (problems.length) await openBook(Book.create(problems, stemOf(files[0])));
  if (faults.length) say(t("problems-loaded", { count: problems.length }), hasFailed, faults);
}

/** @param {string} sgf @param {number} node */
const setUp = (sgf, node) => openBook(Book.create([sgf], "problem", { starts: { 0: node }, isSettingUp: true }));

function sources() {
  const borrow = async (/** @type {Study} */ from) => {
    const { sgf, node } = await from.excerpt();
    tool = "TR";
    await setUp(sgf, node);
  };
  const { study: open } = record;
  return [
    row(
      fileButton(t("load-problems"), (...files) => openProblems(files), book.study ? {} : PRIMARY, true),
      button(t("try-example"), async () => openProblems([await sample("problem.sgf")])),
      open && button(t("take-position"), () => borrow(open)),
    ),
    row(
      field(t("board-field"), board, (text) => (board = text), { size: 8 }),
      button(t("set-up-board"), async () => setUp(await emptyBoard({ board }), 0)),
    ),
  ];
}

/** @param {Study} study */
const settingUp = (study) =>
  section(
    t("set-up-stones"),
    tools(t("stones"), tool, [...STONE_TOOLS, ["TR", t("tool-target")]], (chosen) => (tool = chosen)),
    note(t("set-up-note")),
    row(
      choice(
        t("to-play"),
        study.frame.turn,
        optionsOf(["B", "W"], (color) => COLORS[color]),
        (color) => study.edit({ do: "turn", color }),
      ),
      undoButtons(study),
      button(t("done"), () => (book.isSettingUp = false), PRIMARY),
    ),
  );

function leafing() {
  const { index, count } = book;
  const turnTo = (/** @type {number} */ number) => go("solve", { book: book.study?.work.id, problem: number });
  const jump = (/** @type {string} */ text) => {
    const number = Number(text);
    if (!Number.isInteger(number) || number < 1 || number > count) throw new Error(t("no-such-problem", { count }));
    return turnTo(number);
  };
  return row(
    button(t("previous-problem"), () => turnTo(index), { disabled: index === 0 }),
    button(t("next-problem"), () => turnTo(index + 2), { disabled: index + 1 === count }),
    field(t("go-to-problem"), index + 1, jump, { inputmode: "numeric", size: 5 }),
  );
}

/** @param {Sitting} sitting */
function posing(sitting) {
  const { study, duel, solved, showsAnswer } = sitting;
  const { turn } = study.view.frames[study.at];
  const comment = study.commentOn();
  const choose = (/** @type {string} */ opponent) => {
    prefer({ opponent: /** @type {Opponent} */ (opponent) });
    return sitting.startDuel();
  };
  const change = async () => {
    await sitting.reset();
    book.isSettingUp = true;
  };
  const knowsGoal = solved && (showsAnswer || typeof duel?.against === "object");
  return section(
    t("problem-title", { number: book.index + 1, count: book.count }),
    h("p.result", null, knowsGoal ? solved.goal : t("player-to-play", { player: COLORS[turn] })),
    comment && h("p.comment", null, comment),
    note(duel ? t("play-on-board") : t("play-it-out")),
    tools(
      t("play-against"),
      sitting.opponent,
      optionsOf(sitting.opponents, (opponent) => t("opponent", { opponent })),
      choose,
    ),
    h("div", null, duel?.draw()),
    job.isRunning &&
      row(
        waiting(t("reading")),
        button(t("cancel"), () => job.cancel(), QUIET),
      ),
    row(
      button(t("show-answer"), () => sitting.reveal(), { disabled: showsAnswer }),
      button(t("change-stones"), change, QUIET),
    ),
    book.count > 1 && leafing(),
  );
}

/** @param {Sitting} sitting */
function answers({ study, place, files, solved }) {
  const ofReader = (/** @type {Solved} */ { verdict, refutations, proof, variations }) => [
    [verdict, ...refutations].map((text) => prose(study, text)),
    lines(study, place, variations),
    proof && note(proof),
  ];
  if (!files) return solved && response(t("answer"), ofReader(solved));
  return [
    response(t("answer"), accountOf(study, place, files)),
    solved && section(t("readers-answer"), ofReader(solved)),
  ];
}

/** The part of the board around the problem, unless a line leaves it. @param {Study} study */
function cropOf({ view: { layout, frames }, at, side }) {
  const crop = cropTo(layout, frames[at].stones);
  const shown = ["pass", ...spots(layout, { crop }).map(({ name }) => name)];
  return side?.line.some(([, name]) => !shown.includes(name)) ? null : crop;
}

/** @param {Sitting} sitting @returns {import("../stage.js").Scene} */
function sceneOf(sitting) {
  const { study, duel, files, solved, showsAnswer } = sitting;
  if (book.isSettingUp) {
    return { onPoint: (point) => useTool(study, tool, point), isFixed: true, ghost: tool in COLORS ? tool : null };
  }
  const onPoint = async (/** @type {string} */ point) => {
    if (!sitting.duel) await sitting.startDuel();
    await sitting.duel?.play(point);
  };
  const key = showsAnswer && !study.side && (files ?? solved)?.variations[0]?.line[0][1];
  return {
    onPoint,
    isFixed: true,
    ghost: duel?.isOpen === false ? null : undefined,
    crop: cropOf(study),
    overlay: key ? { suggestions: [[key, "✓", ""]] } : { marked: marksOf(study) },
  };
}

/** @type {Page} */
export const solve = {
  title: t("solve"),
  edited: () => (book.isSettingUp ? book.study : null),
  address: () => ({ book: book.study?.work.id, problem: book.count > 1 ? book.index + 1 : null }),
  receive: openProblems,
  enter(place) {
    const number = numberIn(place, "problem");
    return book.show(place.get("book"), number === null ? null : number - 1);
  },
  leave: () => job.cancel(),
  draw() {
    const { study } = book;
    if (!study) {
      const offer = h("div.drop", null, h("h2", null, t("solve-a-problem")), h("p", null, t("solve-offer")), sources());
      return h("div.column", null, offer);
    }
    const sitting = sittingAt(study);
    return stage(
      study,
      sceneOf(sitting),
      book.isSettingUp ? settingUp(study) : posing(sitting),
      sitting.showsAnswer && answers(sitting),
      folded(t("another-problem"), sources()),
      row(button(t("save-sgf"), () => book.save(), QUIET)),
    );
  },
};
