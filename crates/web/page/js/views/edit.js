// The board as an editor.

import { h } from "../dom.js";
import { record } from "../record.js";
import { players, stage } from "../stage.js";
import { tree } from "../tree.js";
import { PRIMARY, button, field, folded, note, row, section, stone, textBox, tools } from "../widgets.js";
import { emptyBoard } from "./new-game.js";
import { opener } from "./start.js";
import { teaching } from "./teach.js";

/** @typedef {import("../study.js").Study} Study */

/** @type {[string, Child][]} */
export const STONE_TOOLS = [
  ["B", [stone("B"), "Black"]],
  ["W", [stone("W"), "White"]],
  ["erase", "Erase"],
];
/** @type {[string, Child][]} */
const MARK_TOOLS = [
  ["TR", "△ Triangle"],
  ["SQ", "□ Square"],
  ["CR", "○ Circle"],
  ["MA", "✕ Cross"],
  ["label", "A Label"],
];
const FACTS = {
  PB: "Black",
  BR: "Black's rank",
  PW: "White",
  WR: "White's rank",
  KM: "Komi",
  RU: "Rules",
  RE: "Result",
  DT: "Date",
  GN: "Title",
};

let [tool, label, board] = ["play", "", "19"];

/** A click on a stone of the tool's own colour takes it off. @param {Study} study @param {string} tool
 * @param {string} point @returns {Edit} */
const stoneEdit = (study, tool, point) => ({
  do: "stone",
  point,
  color: tool === "erase" || study.stoneOn(point) === tool ? null : tool,
});

/** @param {Study} study @param {string} tool @param {string} point @param {string} label @returns {Edit} */
function editAt(study, tool, point, label) {
  const { turn, labels } = study.frame;
  if (tool === "play" || point === "pass") return { do: "play", line: [...study.place.line, [turn, point]] };
  if (STONE_TOOLS.some(([name]) => name === tool)) return stoneEdit(study, tool, point);
  if (tool !== "label") return { do: "mark", point, shape: tool };
  const free = [..."ABCDEFGHJKLMNOPQRSTUVWXYZ"].find((letter) => labels.every(([, text]) => text !== letter));
  return { do: "label", point, text: label || free || "?" };
}

/** The edit keeps its tool, though another may be chosen before it has its turn.
 * @param {Study} study @param {string} tool @param {string} point */
export const useTool = (study, tool, point, label = "") => study.edit(() => editAt(study, tool, point, label));

const newBoard = () =>
  row(
    field("Board", board, (text) => (board = text), { size: 10, title: "19, 13x9, torus:11, honeycomb…" }),
    button("Start an empty board", async () => record.open(await emptyBoard({ board }), "board")),
  );

/** @type {Page} */
export const edit = {
  title: "Edit",
  study: () => record.study,
  enter: () => record.study?.goto(record.study.node),
  draw() {
    const { study } = record;
    if (!study) return h("div.column", null, opener("Edit a record"), section("Or begin with nothing", newBoard()));
    const { view, frame } = study;
    const onPoint = (/** @type {string} */ point) => useTool(study, tool, point, label);
    const choose = (/** @type {string} */ chosen) => (tool = chosen);
    const isMain = view.path.slice(0, study.at + 1).every((node, index) => node === index);
    return stage(
      study,
      { onPoint, ghost: { play: frame.turn, B: "B", W: "W" }[tool] ?? null },
      players(study),
      section(
        "On the board",
        tools("Stones", tool, [["play", "Play"], ...STONE_TOOLS], choose),
        tools("Marks", tool, MARK_TOOLS, choose),
        tool === "label" &&
          field("Label's text", label, (text) => (label = text), { placeholder: "the next letter", maxlength: 4 }),
        tree(study),
        row(
          button("Pass", () => onPoint("pass")),
          button("Remove from here", () => study.edit({ do: "remove" }), { disabled: study.at === 0 }),
          button("Make main line", () => study.edit({ do: "promote" }), { disabled: isMain }),
          button("Undo", () => study.undo(), { disabled: !study.history.length }),
        ),
        h(
          "div",
          { key: study.node },
          textBox("Comment", frame.comment, (text) => study.comment(text)),
        ),
        row(
          button("Save SGF", () => record.save(), PRIMARY),
          record.saved !== view.sgf && note("There are changes to save."),
        ),
      ),
      view.kind !== "party" && teaching(study),
      folded(
        "About the game",
        h(
          "div.fields",
          null,
          Object.entries(FACTS).map(([name, title]) =>
            field(title, view.facts[name] ?? "", (text) => study.edit({ do: "facts", facts: { [name]: text } })),
          ),
        ),
      ),
      folded("Another board", newBoard()),
    );
  },
};
