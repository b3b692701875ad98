// The start: a way in for a record, and the way to everything else.

import { h } from "../dom.js";
import { game } from "../game.js";
import { library } from "../library.js";
import { openRecord, pasted, pending, sample, take } from "../opening.js";
import { record } from "../record.js";
import { PRIMARY, button, choice, fileButton, folded, note, row, section, textBox } from "../widgets.js";
import { hasGames, shelf } from "./library.js";

/** @type {[string, string][]} */
const ENCODINGS = [
  ["", "As it says"],
  ["utf-8", "UTF-8"],
  ["gb18030", "Chinese, simplified"],
  ["big5", "Chinese, traditional"],
  ["shift_jis", "Japanese"],
  ["euc-kr", "Korean"],
  ["windows-1252", "Western"],
  ["windows-1251", "Cyrillic"],
];
const MOST_LISTED = 200;
const MOST_UNFILTERED = 20;
/** How often the list asks what the background or another program has done, in milliseconds. */
const REFRESH = 2000;

let [text, filter, timer] = ["", "", 0];

/** @param {NonNullable<typeof pending.now>} opened */
function chooser({ games, warnings, garbled, file, encoding }) {
  const listed = games
    .map((entry, index) => ({ entry, label: `${index + 1}. ${entry.label || "Unnamed game"}` }))
    .filter(({ label }) => games.length <= MOST_UNFILTERED || label.toLowerCase().includes(filter.toLowerCase()));
  return section(
    games.length > 1 ? `Choose one of ${games.length} games` : "Check the text",
    garbled && note(garbled),
    (garbled || encoding) && choice("Encoding", encoding, ENCODINGS, (name) => openRecord(file, name)),
    games.length > MOST_UNFILTERED && textBox("Find", filter, (value) => (filter = value), 1),
    h(
      "div.list",
      null,
      listed.slice(0, MOST_LISTED).map(({ entry, label }) => button(label, () => take(entry, file, warnings))),
    ),
    listed.length > MOST_LISTED && note(`${listed.length - MOST_LISTED} more: type a name or a number to find them.`),
    button("Cancel", () => (pending.now = null)),
  );
}

/** The ways to bring a record in. @param {string} title @param {...Child} more */
export const opener = (title, ...more) =>
  h(
    "div.drop",
    null,
    h("h2", null, title),
    h("p", null, "Drop a record anywhere on this page, or paste its text or a link to a game on OGS."),
    row(
      fileButton("Choose a file", (file) => openRecord(file), PRIMARY),
      button("Open the example", async () => openRecord(await sample("example.sgf"))),
      more,
    ),
    folded(
      "Paste into a box",
      textBox("The record's text", text, (value) => (text = value), 4),
      button("Open this text", () => openRecord(pasted(text))),
    ),
  );

/** @param {string} route @param {string} title @param {string} text */
const door = (route, title, text) =>
  h("a.door", { href: `#${route}` }, h("strong", null, title), h("span", null, text));

/** @type {Page} */
export const start = {
  title: "Library",
  enter() {
    library.refresh();
    timer = setInterval(() => document.hidden || library.refresh(), REFRESH);
  },
  leave: () => clearInterval(timer),
  draw: () =>
    h(
      "div.column",
      null,
      h(
        "div.hero",
        { hidden: hasGames() },
        h("h1", null, "Learn why, not only how much"),
        h(
          "p.lead",
          null,
          "Tewari finds the few moves that decided your game, says what you missed, and shows it on the board. It all runs on this machine.",
        ),
      ),
      hasGames() && !pending.now && shelf(),
      pending.now ? chooser(pending.now) : opener("Review a game"),
      !hasGames() && shelf(),
      h(
        "div.doors",
        null,
        record.study && door("review", "Back to your record", `${record.name}: ${record.study.view.terms}`),
        game.study &&
          !game.outcome &&
          door("play", "Back to your game", `${game.study.view.terms}, move ${game.frame?.number}`),
      ),
      h(
        "div.doors",
        null,
        door("new", "Play", "Ten levels, with hints and a teacher who stops you after a blunder."),
        door("learn", "Learn", "New to Go? Capture, eyes, ko, ladders, nets and counting, in small steps."),
        door("solve", "Solve", "Set up a life-and-death problem, and play against the proof."),
        door("edit", "Edit and teach", "A board for two, with variations, comments and marks."),
      ),
    ),
};
