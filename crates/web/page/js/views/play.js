// A game against the engine, or between people.

import { Job } from "../api.js";
import { go, say } from "../app.js";
import { COUNTING_TOOLS, Counting } from "../counting.js";
import { h } from "../dom.js";
import { game } from "../game.js";
import { accountOf, lines, prose } from "../prose.js";
import { record } from "../record.js";
import { players, stage } from "../stage.js";
import { keyOf } from "../study.js";
import { COLORS, PRIMARY, QUIET, button, check, download, note, row, section, tools, waiting } from "../widgets.js";
import { newGame } from "./new-game.js";
import { candidateLines, suggestions } from "./outlook.js";

/** @typedef {import("../study.js").Study} Study */

const HINTS = 3;

const hinting = new Job();
/** @type {{key: string, sgf: string, outlook: Outlook} | null} */
let hint = null;
/** @type {Counting | null} */
let counting = null;
let tool = "rule";

const fileName = () => `game-${game.study?.view.facts.DT}`;

/** @param {Study} study */
async function askHint(study) {
  await study.goto(game.last);
  const [key, sgf] = [keyOf(study), study.view.sgf];
  const outlook = await hinting.ask("outlook", { place: study.place });
  hint = { key, sgf, outlook: { ...outlook, candidates: outlook.candidates.slice(0, HINTS) } };
}

/** @param {Study} study */
async function reviewIt(study) {
  const { humans } = game.terms;
  if (!(await record.open(await study.sgf(), fileName(), [], humans.length === 1 ? humans[0] : ""))) return;
  go("review");
  await record.analyse();
}

/** @param {string} color */
function clockOf(color) {
  const left = Math.ceil(game.terms.clock?.left[color] ?? NaN);
  return (
    left >= 0 &&
    h(
      "span.clock",
      { role: "timer", "aria-label": `${COLORS[color]}'s time` },
      `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`,
    )
  );
}

/** @param {Study} study @param {NonNullable<typeof game.blunder>} blunder */
const teaching = (study, { place, text, account }) =>
  section(
    "Wait a moment",
    row(
      button("Take it back", () => game.undo(), PRIMARY),
      button("Play on anyway", () => game.playOn()),
    ),
    account ? accountOf(study, place, account) : [prose(study, text), waiting("Looking for what you missed…")],
  );

/** @param {Study} study */
function playing(study) {
  const [turn, { kind }, { humans }] = [game.frame?.turn ?? "", study.view, game.terms];
  const disabled = !game.isHumansTurn;
  const resign = () => confirm("Resign this game?") && game.lose(humans.length > 1 ? turn : humans[0], "R", "resigns");
  const hasPassed = game.frame?.last?.[1] === "pass" && `${COLORS[game.frame.last[0]]} has passed. `;
  return section(
    "The game",
    game.job.isRunning
      ? waiting("Tewari is thinking…")
      : game.isHumansTurn
        ? h("p.result", { role: "status" }, hasPassed, humans.length > 1 ? `${COLORS[turn]} to play.` : "Your move.")
        : h(
            "p.result",
            null,
            button("Ask Tewari to move", () => game.advance(), QUIET),
          ),
    row(
      button("Pass", () => game.play("pass"), { disabled }),
      button("Undo", () => game.undo(), { disabled: game.takeBack < 0 }),
      button("Hint", () => askHint(study), { disabled }),
      kind !== "party" && button("Resign", resign),
    ),
    hinting.isRunning && waiting("Looking for a hint…"),
    hint?.sgf === study.view.sgf &&
      h(
        "div.hint",
        null,
        prose(study, hint.outlook.text),
        lines(study, game.placeOf(game.last), candidateLines(hint.outlook.candidates)),
      ),
    kind === "go" &&
      check("Teaching mode", game.terms.teaches, (teaches) => {
        [game.terms.teaches, game.approved] = [teaches, game.last];
        game.keep();
      }),
  );
}

/** @param {Counting} counting */
function agreeing(counting) {
  const accept = () => counting.sheet && game.finish(counting.sheet.result, counting.sheet.text);
  return section(
    "Both have passed",
    note("Are the dead stones right? Click a group to change it, or to ask why."),
    tools("What a click does", tool, COUNTING_TOOLS, (chosen) => (tool = chosen)),
    row(
      button("Accept the result", accept, { ...PRIMARY, disabled: counting.isBusy }),
      button("Play on", () => game.undo(), { disabled: game.takeBack < 0 }),
    ),
  );
}

/** @param {Study} study */
const over = (study) =>
  section(
    "The game is over",
    h("p.result", { role: "status" }, game.outcome),
    row(
      button(
        study.view.kind === "party" ? "Look through the game" : "Review this game",
        () => reviewIt(study),
        PRIMARY,
      ),
      button("Undo", () => game.undo(), { disabled: game.takeBack < 0 || /T$/.test(study.view.facts.RE) }),
    ),
  );

/** @type {Page} */
export const play = {
  title: "Play",
  study: () => game.study,
  enter: () => game.show(true),
  leave() {
    game.show(false);
    counting?.stop();
    counting = null;
  },
  draw() {
    const { study, blunder } = game;
    if (!study) return newGame.draw();
    const isLatest = study.node === game.last;
    const isCounted = isLatest && !!game.frame?.end && ["go", "party"].includes(study.view.kind);
    if (!isCounted || counting?.study !== study) counting = isCounted ? new Counting(study) : null;
    counting?.follow();
    const onPoint = async (/** @type {string} */ point) => {
      if (counting) return counting.use(game.outcome ? "why" : tool, point);
      if (isLatest && !study.side) return game.play(point);
      await study.goto(game.last);
      say("This is the latest position again.");
    };
    const hinted = hint?.key === keyOf(study) ? { suggestions: suggestions(hint.outlook.candidates) } : {};
    return stage(
      study,
      { onPoint, ghost: game.isHumansTurn ? undefined : null, overlay: counting?.overlay ?? hinted },
      players(study, clockOf),
      game.outcome ? over(study) : blunder ? teaching(study, blunder) : counting ? agreeing(counting) : playing(study),
      counting?.draw(),
      h(
        "div.row.foot",
        null,
        h("a.button", { href: "#new" }, "New game"),
        button("Save SGF", async () => download(`${fileName()}.sgf`, await study.sgf())),
      ),
    );
  },
};
