// The terms of a new game.

import { go, linkTo } from "../address.js";
import { ask, openFile } from "../api.js";
import { h } from "../dom.js";
import { game } from "../game.js";
import { prefer, settings } from "../keeping/settings.js";
import { RANKS, suggestion } from "../ladder.js";
import { encodingOf } from "../opening.js";
import { Study } from "../study.js";
import {
  COLORS,
  LEVELS,
  PRIMARY,
  RULES,
  button,
  check,
  choice,
  field,
  fileButton,
  folded,
  note,
  optionsOf,
  row,
  tools,
} from "../widgets.js";
import { t } from "../words.js";

const MAPS = ["honeycomb", "islands", "web", "file"];
const BOARDS = optionsOf(["", "cylinder", "torus", "random", ...MAPS], (surface) => t("surface", { surface }));
const FIVE_RULES = optionsOf(["freestyle", "standard", "renju", "lasker"], (rules) => t("five-rules", { rules }));
const HANDICAPS = optionsOf([..."0123456789"], (stones) => t("handicap-option", { stones }));
/** @param {string} rank */
const rankName = (rank) => t("rank-name", { number: parseInt(rank), grade: rank.slice(-1) });
const OPPONENTS = optionsOf(["", ...RANKS], (rank) => (rank ? rankName(rank) : t("by-level")));
const SEATS = optionsOf(["human", "engine"], (seat) => t("seat", { seat }));
const SIDES = optionsOf(["B", "W", "BW"], (colors) => COLORS[colors] ?? t("two-people"));
/** @param {string[]} kinds */
const games = (kinds) => optionsOf(kinds, (kind) => t("game-kind", { kind }));
/** @type {Record<string, string>} */
const USUAL_SIZES = { go: "9", "first-capture": "7", gomoku: "15", party: "13" };

const form = {
  kind: "go",
  size: "9",
  surface: "",
  color: "B",
  handicap: "0",
  komi: "",
  rules: "chinese",
  fiveRules: "freestyle",
  minutes: "",
  bonus: "10",
  teaches: false,
  seats: ["human", "engine", "engine"],
  teams: "",
};
let hasLoadedForm = false;
let map = { name: "", text: "" };

/** @param {keyof typeof form} name */
const set = (name) => (/** @type {unknown} */ value) => Object.assign(form, { [name]: value });

/** @param {string} text @param {string} what */
function number(text, what) {
  const value = Number(text.replace(",", "."));
  if (!Number.isFinite(value)) throw new Error(t("not-a-number", { field: what }));
  return value;
}

/** An empty board as a record. @param {Record<string, unknown>} agreement */
export const emptyBoard = (agreement) =>
  ask("new", { kind: "go", seed: Math.floor(Math.random() * 2 ** 32), ...agreement });

/** @param {number} level */
export async function playFirstCapture(level) {
  const study = await Study.open(await emptyBoard({ kind: "first-capture", board: USUAL_SIZES["first-capture"] }));
  if (await game.start(study, { humans: ["B"], level, teaches: false, clock: null })) await go("play");
}

/** Goes on from the end of a record's main line. @param {string} sgf */
export async function resumeGame(sgf) {
  const saved = await Study.open(sgf);
  saved.step(Infinity);
  if (await game.resume(await saved.excerpt(), settings.level)) await go("play");
}

/** @param {File} file */
async function resumeFile(file) {
  /** @type {Opened} */
  const { games } = await openFile(file, encodingOf(file));
  await resumeGame(games[0].sgf);
}

async function begin() {
  const { kind, size, seats } = form;
  const [isGo, surface] = [kind === "go", kind === "gomoku" ? "" : form.surface];
  if (surface === "file" && !map.name) throw new Error(t("no-map"));
  const sgf = await emptyBoard({
    kind,
    board: MAPS.includes(surface) ? surface : [surface, size].filter(Boolean).join(":"),
    map: surface === "file" ? map.text : null,
    rules: isGo ? form.rules : kind === "gomoku" ? form.fiveRules : null,
    komi: isGo && form.komi.trim() ? number(form.komi, t("komi")) : null,
    handicap: isGo ? +form.handicap : 0,
    seats,
    teams: form.teams.split(/[\s,]+/).filter(Boolean),
  });
  const humans =
    kind === "party" ? Object.keys(COLORS).filter((_, index) => seats[index] === "human") : [...form.color];
  const seconds = kind === "party" ? 0 : 60 * number(form.minutes, t("minutes-each"));
  const clock =
    seconds > 0
      ? { left: { B: seconds, W: seconds }, bonus: Math.max(0, number(form.bonus, t("seconds-added"))) }
      : null;
  prefer({ form });
  const rank = (isGo && settings.rank) || undefined;
  const terms = { humans, level: settings.level, rank, teaches: isGo && form.teaches, clock };
  if (await game.start(await Study.open(sgf), terms)) await go("play");
}

/** Other terms, if the last games were one-sided and the form does not have them yet. */
function advice() {
  const next = suggestion();
  if (!next || (next.rank === settings.rank && next.handicap === +form.handicap)) return null;
  const take = () => {
    prefer({ rank: next.rank });
    Object.assign(form, { handicap: String(next.handicap) }, next.handicap > 0 && { color: "B" });
  };
  const terms = { rank: rankName(next.rank), stones: next.handicap };
  return row(note(t("streak", { result: next.hasWon ? "won" : "lost" })), button(t("next-terms", terms), take));
}

function seating() {
  const resize = (/** @type {string} */ count) =>
    (form.seats = Array.from({ length: +count }, (_, index) => form.seats[index] ?? "engine"));
  return [
    choice(
      t("players"),
      form.seats.length,
      ["3", "4", "5", "6"].map((count) => [count, count]),
      resize,
    ),
    field(t("teams"), form.teams, set("teams"), { placeholder: t("teams-example") }),
    form.seats.map((seat, index) =>
      choice(Object.values(COLORS)[index], seat, SEATS, (seat) => (form.seats[index] = seat)),
    ),
  ];
}

/** @type {Page} */
export const newGame = {
  title: t("play"),
  receive: ([file]) => resumeFile(file),
  draw() {
    if (!hasLoadedForm) Object.assign(form, settings.form);
    hasLoadedForm = true;
    const { kind, surface } = form;
    const choose = (/** @type {string} */ kind) => Object.assign(form, { kind, size: USUAL_SIZES[kind] });
    const isMap = kind !== "gomoku" && MAPS.includes(surface);
    const readMap = async (/** @type {File} */ file) => (map = { name: file.name, text: await file.text() });
    const others = folded(
      t("other-games-and-boards"),
      tools(t("other-games"), kind, games(["gomoku", "party"]), choose),
      kind !== "gomoku" &&
        row(
          choice(t("board-field"), surface, BOARDS, set("surface")),
          surface === "file" && fileButton(map.name || t("choose-map"), readMap),
        ),
    );
    others.props.open = ["gomoku", "party"].includes(kind) || !!surface || null;
    return h(
      "div.column.narrow",
      null,
      h("h1", null, t("a-new-game")),
      h(
        "div.form",
        null,
        tools(t("game-field"), kind, games(["go", "first-capture"]), choose),
        note(t("game-aim", { kind })),
        !isMap &&
          row(
            tools(
              t("usual-sizes"),
              form.size,
              (kind === "gomoku" ? ["15", "19"] : ["7", "9", "13", "19"]).map((side) => [side, `${side}×${side}`]),
              set("size"),
            ),
            field(t("size"), form.size, set("size"), { size: 6, title: t("size-example") }),
          ),
        kind === "go" && advice(),
        h(
          "div.fields",
          null,
          kind === "go" && choice(t("opponent-rank"), settings.rank, OPPONENTS, (rank) => prefer({ rank })),
          (kind !== "go" || !settings.rank) &&
            choice(t("level"), settings.level, LEVELS, (level) => prefer({ level: +level })),
          kind === "party" ? seating() : choice(t("you-play"), form.color, SIDES, set("color")),
          kind === "gomoku" && choice(t("rules"), form.fiveRules, FIVE_RULES, set("fiveRules")),
          kind === "go" && [
            choice(t("handicap"), form.handicap, HANDICAPS, set("handicap")),
            field(t("komi"), form.komi, set("komi"), { placeholder: t("komi-usual"), inputmode: "decimal" }),
            choice(t("rules"), form.rules, RULES, set("rules")),
          ],
        ),
        kind !== "party" &&
          h(
            "div.fields",
            null,
            field(t("minutes-each"), form.minutes, set("minutes"), {
              placeholder: t("no-clock"),
              inputmode: "decimal",
            }),
            field(t("seconds-added"), form.bonus, set("bonus"), { inputmode: "decimal" }),
          ),
        kind === "go" && check(t("teaching-mode-offer"), form.teaches, set("teaches")),
        others,
        row(
          button(t("start-game"), begin, PRIMARY),
          fileButton(t("resume-game"), resumeFile),
          game.study && h("a.button", { href: linkTo("play") }, t("back-to-last-game")),
        ),
      ),
    );
  },
};
