// The terms of a new game.

import { ask } from "../api.js";
import { go } from "../app.js";
import { h } from "../dom.js";
import { game } from "../game.js";
import { prefer, recall, remember, settings } from "../store.js";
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
  row,
  tools,
} from "../widgets.js";

/** @type {[string, string][]} */
const BOARDS = [
  ["", "Ordinary"],
  ["cylinder", "Cylinder: the sides are joined"],
  ["torus", "Torus: no edge at all"],
  ["random", "Some points missing"],
  ["honeycomb", "Map: honeycomb"],
  ["islands", "Map: islands"],
  ["web", "Map: web"],
  ["file", "A map file"],
];
/** @type {[string, string][]} */
const FIVE_RULES = [
  ["freestyle", "Freestyle"],
  ["standard", "Exactly five"],
  ["renju", "Renju"],
  ["lasker", "Lasker's"],
];
const MAPS = ["honeycomb", "islands", "web", "file"];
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
Object.assign(form, recall("form"));
let map = { name: "", text: "" };

/** @param {keyof typeof form} name */
const set = (name) => (/** @type {unknown} */ value) => Object.assign(form, { [name]: value });

/** @param {string} text @param {string} what */
function number(text, what) {
  const value = Number(text.replace(",", "."));
  if (!Number.isFinite(value)) throw new Error(`${what} must be a number`);
  return value;
}

/** An empty board as a record. @param {Record<string, unknown>} agreement */
export const emptyBoard = (agreement) =>
  ask("new", { kind: "go", seed: Math.floor(Math.random() * 2 ** 32), ...agreement });

/** @param {number} level */
export async function playFirstCapture(level) {
  const study = await Study.open(await emptyBoard({ kind: "first-capture", board: USUAL_SIZES["first-capture"] }));
  if (await game.start(study, { humans: ["B"], level, teaches: false, clock: null })) go("play");
}

async function begin() {
  const { kind, size, seats } = form;
  const [isGo, surface] = [kind === "go", kind === "gomoku" ? "" : form.surface];
  if (surface === "file" && !map.name) throw new Error("Choose a map file first");
  const sgf = await emptyBoard({
    kind,
    board: MAPS.includes(surface) ? surface : [surface, size.replace("×", "x")].filter(Boolean).join(":"),
    map: surface === "file" ? map.text : null,
    rules: isGo ? form.rules : kind === "gomoku" ? form.fiveRules : null,
    komi: isGo && form.komi.trim() ? number(form.komi, "Komi") : null,
    handicap: isGo ? +form.handicap : 0,
    seats,
    teams: form.teams.split(/[\s,]+/).filter(Boolean),
  });
  const humans =
    kind === "party" ? Object.keys(COLORS).filter((_, index) => seats[index] === "human") : [...form.color];
  const seconds = kind === "party" ? 0 : 60 * number(form.minutes, "The time");
  const clock =
    seconds > 0 ? { left: { B: seconds, W: seconds }, bonus: Math.max(0, number(form.bonus, "The time")) } : null;
  remember("form", form);
  if (await game.start(await Study.open(sgf), { humans, level: settings.level, teaches: isGo && form.teaches, clock }))
    go("play");
}

function seating() {
  const resize = (/** @type {string} */ count) =>
    (form.seats = Array.from({ length: +count }, (_, index) => form.seats[index] ?? "engine"));
  return [
    choice(
      "Players",
      form.seats.length,
      ["3", "4", "5", "6"].map((count) => [count, count]),
      resize,
    ),
    field("Teams, by first letters", form.teams, set("teams"), { placeholder: "such as BR, WG" }),
    form.seats.map((seat, index) =>
      choice(
        Object.values(COLORS)[index],
        seat,
        [
          ["human", "A person"],
          ["engine", "Tewari"],
        ],
        (seat) => (form.seats[index] = seat),
      ),
    ),
  ];
}

/** @type {Page} */
export const newGame = {
  title: "Play",
  draw() {
    const { kind, surface } = form;
    const choose = (/** @type {string} */ kind) => Object.assign(form, { kind, size: USUAL_SIZES[kind] });
    const isMap = kind !== "gomoku" && MAPS.includes(surface);
    const readMap = async (/** @type {File} */ file) => (map = { name: file.name, text: await file.text() });
    const others = folded(
      "Other games and boards",
      tools(
        "Other games",
        kind,
        [
          ["gomoku", "Go-Moku"],
          ["party", "Go for three to six"],
        ],
        choose,
      ),
      kind !== "gomoku" &&
        row(
          choice("Board", surface, BOARDS, set("surface")),
          surface === "file" && fileButton(map.name || "Choose a map file", readMap),
        ),
    );
    others.props.open = ["gomoku", "party"].includes(kind) || !!surface || null;
    return h(
      "div.column.narrow",
      null,
      h("h1", null, "A new game"),
      h(
        "div.form",
        null,
        tools(
          "Game",
          kind,
          [
            ["go", "Go"],
            ["first-capture", "First capture"],
          ],
          choose,
        ),
        note(
          {
            go: "Surround more of the board than your opponent.",
            "first-capture": "The way to begin: whoever first captures a stone wins.",
            gomoku: "Whoever first has five in a row wins.",
            party: "The game ends when all pass. Every stone left then counts as alive, so capture first.",
          }[kind],
        ),
        !isMap &&
          row(
            tools(
              "Usual sizes",
              form.size,
              (kind === "gomoku" ? ["15", "19"] : ["7", "9", "13", "19"]).map((side) => [side, `${side}×${side}`]),
              set("size"),
            ),
            field("Size", form.size, set("size"), { size: 6, title: "A side, or two as in 13x9" }),
          ),
        h(
          "div.fields",
          null,
          choice("Level", settings.level, LEVELS, (level) => prefer({ level: +level })),
          kind === "party"
            ? seating()
            : choice(
                "You play",
                form.color,
                [
                  ["B", "Black"],
                  ["W", "White"],
                  ["BW", "Both: two people"],
                ],
                set("color"),
              ),
          kind === "gomoku" && choice("Rules", form.fiveRules, FIVE_RULES, set("fiveRules")),
          kind === "go" && [
            choice(
              "Handicap",
              form.handicap,
              Array.from({ length: 10 }, (_, stones) => [
                `${stones}`,
                ["None", "No komi"][stones] ?? `${stones} stones`,
              ]),
              set("handicap"),
            ),
            field("Komi", form.komi, set("komi"), { placeholder: "as usual", inputmode: "decimal" }),
            choice("Rules", form.rules, RULES, set("rules")),
          ],
        ),
        kind !== "party" &&
          h(
            "div.fields",
            null,
            field("Minutes each", form.minutes, set("minutes"), { placeholder: "no clock", inputmode: "decimal" }),
            field("Seconds added a move", form.bonus, set("bonus"), { inputmode: "decimal" }),
          ),
        kind === "go" &&
          check("Teaching mode: stop me after a blunder, and say what I missed", form.teaches, set("teaches")),
        others,
        row(
          button("Start the game", begin, PRIMARY),
          game.study && h("a.button", { href: "#play" }, "Back to the last game"),
        ),
      ),
    );
  },
};
