// The drills that are due.

import { Job, ask, openFile } from "../api.js";
import { complain, redraw, say } from "../app.js";
import { h } from "../dom.js";
import { TOLD, library, now } from "../library.js";
import { encodingOf } from "../opening.js";
import { accountOf, prose } from "../prose.js";
import { stage } from "../stage.js";
import { Study } from "../study.js";
import {
  PRIMARY,
  QUIET,
  button,
  counted,
  fileButton,
  note,
  response,
  row,
  section,
  verdict,
  waiting,
} from "../widgets.js";
import { playerChoice } from "./library.js";

/** @typedef {{posed: Posed, study: Study, trial: Trial | null, marked: Marked | null, showsAnswer: boolean}} Round */

/** @type {Queue | null} */
let queue = null;
/** @type {Round | null} */
let round = null;
const job = new Job();

async function next() {
  job.cancel();
  await library.refresh();
  const due = await ask("drill", { player: library.player || null, now: now() });
  const study = due.posed && (await Study.open(due.posed.sgf, due.posed.node));
  [queue, round] = [due.queue, study && { posed: due.posed, study, trial: null, marked: null, showsAnswer: false }];
}

/** @param {number} time */
function when(time) {
  const minutes = Math.max(1, Math.round((time - now()) / 60));
  return `in ${minutes < 120 ? counted(minutes, "minute") : minutes < 1410 ? counted(Math.round(minutes / 60), "hour") : counted(Math.round(minutes / 1440), "day")}`;
}

/** Only a round's first answer counts, but any number are judged. @param {Round} own @param {string | null} point */
async function answer(own, point) {
  const { study, posed } = own;
  if (!(await study.try(point ? [[study.view.frames[study.at].turn, point]] : []))) return;
  own.trial = null;
  const hear = async (/** @type {Trial | null} */ trial) => {
    own.trial = trial;
    own.showsAnswer ||= !trial || trial.right;
    if (trial) await study.try(trial.line);
  };
  own.marked = await job.ask("mark", { id: posed.id, round: posed.round, point, now: now() }, hear);
  await hear(own.marked?.trial ?? null);
}

/** @param {File} file */
export async function addProblems(file) {
  const added = await openFile(file, {
    keep: file.name,
    problems: "true",
    ...encodingOf(file),
    ...(library.player && { player: library.player }),
  });
  await next();
  say([`Added ${counted(added.new, "problem")}`, ...added.warnings.slice(0, TOLD)].join(". "));
}

const others = () =>
  row(playerChoice(true, next), fileButton("Add problems", addProblems), h("a.button", { href: "#start" }, "Library"));

/** @param {Round} own */
function posing(own) {
  const { posed, study, trial, marked, showsAnswer } = own;
  const [place, { source }] = [{ sgf: study.view.sgf, node: posed.node, line: [] }, posed];
  const key = showsAnswer && !study.side?.at && marked?.answer.variations[0]?.line[0]?.[1];
  const drop = async () => {
    if (!confirm("Take this drill out of the queue for good?")) return;
    await ask("drop-drill", { id: posed.id });
    await next();
  };
  return stage(
    study,
    {
      onPoint: (point) => answer(own, point),
      ghost: study.view.frames[study.at].turn,
      overlay: { marked: posed.stones, suggestions: key ? [[key, "✓", ""]] : [] },
      isFixed: true,
    },
    section(
      `${counted(queue?.due ?? 0, "drill")} due`,
      h("p.result", null, posed.task),
      trial && verdict(trial.right, prose(study, trial.text, trial.mentions)),
      job.isRunning && waiting(trial ? "Looking for the reason…" : "Checking…"),
      marked && note(`It comes back ${when(marked.due)}.`),
      row(
        (marked || trial) && button("Next drill", next, showsAnswer ? PRIMARY : {}),
        !showsAnswer && button("Show the answer", () => answer(own, null)),
        button("Drop this drill", drop, QUIET),
      ),
    ),
    showsAnswer &&
      marked &&
      response(
        "The answer",
        accountOf(study, place, marked.answer),
        source && row(button("See it in the game, as it was played", () => library.open(...source), QUIET)),
      ),
    others(),
  );
}

/** @type {Page} */
export const drill = {
  title: "Drills",
  study: () => (round?.study.side?.title ? round.study : null),
  enter() {
    queue = round = null;
    next().catch(complain).then(redraw);
  },
  leave: () => job.cancel(),
  draw: () =>
    round
      ? posing(round)
      : h(
          "div.column.narrow",
          null,
          h("h1", null, "Drills"),
          !queue
            ? waiting("Looking…")
            : h(
                "p.lead",
                null,
                queue.later
                  ? `No drill is due. The next is ${when(queue.later)}.`
                  : "No drill is due. The lessons from the reviewed games in your library become drills, and so do problems that you add.",
              ),
          others(),
        ),
};
