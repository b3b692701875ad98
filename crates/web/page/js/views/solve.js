// Problems: set up or loaded, then answered or played out.

import { Job, openFile } from "../api.js";
import { say } from "../app.js";
import { cropTo, spots } from "../board.js";
import { h } from "../dom.js";
import { Duel, marksOf } from "../duel.js";
import { encodingOf, sample } from "../opening.js";
import { lines, prose } from "../prose.js";
import { record } from "../record.js";
import { stage } from "../stage.js";
import { recall, remember } from "../store.js";
import { Study, keyOf } from "../study.js";
import {
  COLORS,
  PRIMARY,
  QUIET,
  button,
  choice,
  download,
  field,
  fileButton,
  folded,
  note,
  response,
  row,
  section,
  tools,
  waiting,
} from "../widgets.js";
import { STONE_TOOLS, useTool } from "./edit.js";
import { emptyBoard } from "./new-game.js";

/** @typedef {"setup" | "ready" | "answer"} Phase */

/** @type {Study | null} */
let study = null;
/** The problems of the file, and which one is on the board. @type {{games: Entry[], index: number}} */
let book = { games: [], index: 0 };
/** @type {Duel | null} */
let duel = null;
/** @type {{key: string, solved: Solved} | null} */
let solution = null;
/** @type {Phase} */
let phase = "ready";
let [tool, board] = ["B", "19"];
const job = new Job();

/** @param {Phase} next */
function enter(next) {
  [job, duel?.job].forEach((job) => job?.cancel());
  [phase, duel] = [next, null];
  study?.goto(study.node);
}

/** @param {Study} next @param {Phase} first */
function adopt(next, first) {
  if (next.view.kind !== "go") throw new Error("Only positions of Go for two can be solved here");
  enter(first);
  study = next;
  next.onChange = () => remember("problem", { sgf: next.view.sgf, node: next.node, isSettingUp: phase === "setup" });
  next.onChange();
}

export async function restoreProblem() {
  const stored = recall("problem");
  if (stored) adopt(await Study.open(stored.sgf, stored.node), stored.isSettingUp ? "setup" : "ready");
}

/** Moves after set-up stones are a problem's answer; without such stones, it is the end of a game.
 * @param {Entry[]} games @param {number} index */
async function load(games, index) {
  const next = await Study.open(games[index].sgf);
  const start = next.view.frames.findLastIndex(({ number }) => number === 0);
  next.step(/[BW]/.test(next.view.frames[start]?.stones ?? "") ? start : Infinity);
  adopt(next, "ready");
  book = { games, index };
}

/** @param {File} file */
export async function openProblems(file) {
  const { games, warnings } = await openFile(file, { problems: "true", ...encodingOf(file) });
  await load(games, 0);
  if (warnings.length) say(warnings.join("; "));
}

/** @param {Study} study */
async function solved(study) {
  const key = study.view.sgf + keyOf(study);
  if (solution?.key !== key) solution = { key, solved: await job.ask("solve", { place: study.place }) };
  return solution.solved;
}

/** @param {Study} study @param {"proof" | "tree" | "search"} opponent */
async function playAgainst(study, opponent) {
  enter("ready");
  const stake = opponent === "proof" && (await solved(study)).stake;
  if (opponent === "proof" && !stake) say("No way to succeed was proved, so you play against the search.");
  duel = new Duel(study, stake ? { proof: stake } : opponent === "tree" ? "tree" : "search");
}

function sources() {
  const setUp = async () => {
    adopt(await Study.open(await emptyBoard({ board })), "setup");
    book = { games: [], index: 0 };
  };
  const borrow = async (/** @type {Study} */ from) => {
    adopt(await from.excerpt(), "setup");
    [book, tool] = [{ games: [], index: 0 }, "TR"];
  };
  const { study: open } = record;
  return [
    row(
      fileButton("Load problems", openProblems, study ? {} : PRIMARY),
      button("Try the example", async () => openProblems(await sample("problem.sgf"))),
      open && button("Take the record's position", () => borrow(open)),
    ),
    row(
      field("Board", board, (text) => (board = text), { size: 8 }),
      button("Set up an empty board", setUp),
    ),
  ];
}

/** @param {Study} study */
const settingUp = (study) =>
  section(
    "Set up the stones",
    tools("Stones", tool, [...STONE_TOOLS, ["TR", "△ Target"]], (chosen) => (tool = chosen)),
    note("Tewari works out the goal from the stones. Mark a target to say which ones it is about."),
    row(
      choice(
        "To play",
        study.frame.turn,
        [
          ["B", "Black"],
          ["W", "White"],
        ],
        (color) => study.edit({ do: "turn", color }),
      ),
      button("Undo", () => study.undo(), { disabled: !study.history.length }),
      button("Done", () => enter("ready"), PRIMARY),
    ),
  );

/** @param {Study} study */
function posing(study) {
  const [{ turn, comment }, { outline }] = [study.view.frames[study.at], study.view];
  const hasAnswers = outline.some(([parent, color]) => parent === study.node && color === turn);
  const against = duel && (typeof duel.against === "string" ? duel.against : "proof");
  const reveal = async () => {
    enter("ready");
    await solved(study);
    phase = "answer";
  };
  const opponents = /** @type {["proof" | "tree" | "search", string][]} */ ([
    ["proof", "The proof"],
    ...(hasAnswers ? [["tree", "The file's answers"]] : []),
    ["search", "The search"],
  ]);
  return section(
    book.games.length > 1 ? `Problem ${book.index + 1} of ${book.games.length}` : "The problem",
    h(
      "p.result",
      null,
      (against === "proof" || phase === "answer") && solution ? solution.solved.goal : `${COLORS[turn]} to play.`,
    ),
    comment && h("p.comment", null, comment),
    note(duel ? "Play on the board." : "Play it out on the board, against:"),
    tools("Play against", against ?? "", opponents, (opponent) => playAgainst(study, /** @type {any} */ (opponent))),
    h("div", null, duel?.draw()),
    job.isRunning &&
      row(
        waiting("Reading…"),
        button("Cancel", () => job.cancel(), QUIET),
      ),
    row(
      button("Show the answer", reveal, { disabled: phase === "answer" }),
      button("Change the stones", () => enter("setup"), QUIET),
    ),
    book.games.length > 1 &&
      row(
        button("Previous problem", () => load(book.games, book.index - 1), { disabled: book.index === 0 }),
        button("Next problem", () => load(book.games, book.index + 1), {
          disabled: book.index + 1 === book.games.length,
        }),
      ),
  );
}

/** @param {Study} study @param {Solved} solved */
const answer = (study, { verdict, refutations, proof, variations }) =>
  response(
    "The answer",
    [verdict, ...refutations].map((text) => prose(study, text)),
    lines(study, { ...study.place, line: [] }, variations),
    proof && note(proof),
  );

/** The part of the board around the problem, unless a line leaves it. @param {Study} study */
function cropOf({ view: { layout, frames }, at, side }) {
  const crop = cropTo(layout, frames[at].stones);
  const shown = ["pass", ...spots(layout, { crop }).map(({ name }) => name)];
  return side?.line.some(([, name]) => !shown.includes(name)) ? null : crop;
}

/** @type {Page} */
export const solve = {
  title: "Solve",
  study: () => (study?.side?.title ? study : null),
  leave: () => job.cancel(),
  draw() {
    const own = study;
    if (!own) {
      return h(
        "div.column",
        null,
        h(
          "div.drop",
          null,
          h("h2", null, "Solve a problem"),
          h("p", null, "Drop or paste a problem, or set one up. Then see its answer with a proof, or play it out."),
          sources(),
        ),
      );
    }
    const onPoint = async (/** @type {string} */ point) => {
      if (phase === "setup") return useTool(own, tool, point);
      if (!duel) await playAgainst(own, "proof");
      await duel?.play(point);
    };
    const shown = phase === "answer" ? solution?.solved : null;
    const key = shown?.variations[0]?.line[0][1];
    return stage(
      own,
      {
        onPoint,
        isFixed: true,
        ghost: phase === "setup" ? (tool in COLORS ? tool : null) : duel?.isOpen === false ? null : undefined,
        crop: phase === "setup" ? null : cropOf(own),
        overlay: key && !own.side ? { suggestions: [[key, "✓", ""]] } : { marked: marksOf(own) },
      },
      phase === "setup" ? settingUp(own) : posing(own),
      shown && answer(own, shown),
      folded("Another problem", sources()),
      row(button("Save SGF", async () => download("problem.sgf", await own.sgf()), QUIET)),
    );
  },
};
