// The board as an editor.

import { go } from "../address.js";
import { unlessOutage } from "../connection.js";
import { h } from "../dom.js";
import { openFiles } from "../opening.js";
import { record } from "../record.js";
import { FACTS } from "../sgf.js";
import { players, stage } from "../stage.js";
import { tree } from "../tree.js";
import { undoButtons } from "../undoing.js";
import {
  COLORS,
  PRIMARY,
  button,
  field,
  folded,
  note,
  optionsOf,
  row,
  section,
  stone,
  textBox,
  tools,
  typedField,
} from "../widgets.js";
import { t } from "../words.js";
import { emptyBoard } from "./new-game.js";
import { opener } from "./start.js";
import { teaching } from "./teach.js";

/** @typedef {import("../study.js").Study} Study */

/** @type {[string, Child][]} */
export const STONE_TOOLS = [
  ["B", [stone("B"), COLORS.B]],
  ["W", [stone("W"), COLORS.W]],
  ["erase", t("tool-erase")],
];
const MARK_TOOLS = optionsOf(["TR", "SQ", "CR", "MA", "label"], (mark) => t("mark", { mark }));
/** The facts that the server has to be able to read. */
const TERMS = ["KM", "RU"];

let tool = "play";
let label = "";
let board = "19";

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

async function startEmpty() {
  if (await record.open({ sgf: await emptyBoard({ board }) }, { name: "board" })) await go("edit");
}

const newBoard = () =>
  row(
    field(t("board-field"), board, (text) => (board = text), { size: 10, title: t("board-examples") }),
    button(t("start-empty-board"), startEmpty),
  );

/** @param {Study} study @param {string} name */
function factField(study, name) {
  const title = t("fact", { name });
  const keep = (/** @type {string} */ text) => study.setFacts({ [name]: text });
  if (!TERMS.includes(name)) return typedField(title, study.fact(name), keep);
  // Without a server it is kept as it was typed, and gets a warning later if it cannot be read.
  const change = (/** @type {string} */ text) =>
    study.edit({ do: "term", name, text }).catch((error) => {
      unlessOutage(error);
      keep(text);
    });
  return field(title, study.fact(name), change);
}

/** @type {Page} */
export const edit = {
  title: t("edit"),
  edited: () => record.study,
  address: () => record.address,
  receive: (files) => openFiles(files, "edit"),
  async enter(place) {
    await record.visit(place);
    await record.study?.try([]);
  },
  draw() {
    const { study } = record;
    if (!study)
      return h("div.column", null, opener(t("edit-a-record"), "edit"), section(t("begin-with-nothing"), newBoard()));
    const { view, frame } = study;
    const onPoint = (/** @type {string} */ point) => useTool(study, tool, point, label);
    const choose = (/** @type {string} */ chosen) => (tool = chosen);
    const isMain = view.path.slice(0, study.at + 1).every((node, index) => node === index);
    return stage(
      study,
      { onPoint, ghost: { play: frame.turn, B: "B", W: "W" }[tool] ?? null },
      players(study),
      section(
        t("on-the-board"),
        tools(t("stones"), tool, [["play", t("tool-play")], ...STONE_TOOLS], choose),
        tools(t("marks"), tool, MARK_TOOLS, choose),
        tool === "label" &&
          field(t("label-text"), label, (text) => (label = text), { placeholder: t("label-example"), maxlength: 4 }),
        tree(study),
        row(
          button(t("pass"), () => onPoint("pass")),
          button(t("remove-from-here"), () => study.edit({ do: "remove" }), { disabled: study.at === 0 }),
          button(t("make-main-line"), () => study.edit({ do: "promote" }), { disabled: isMain }),
        ),
        h(
          "div",
          { key: `${study.work.id} ${study.place.node}` },
          textBox(t("comment"), study.commentOn(), (text) => study.setComment(text)),
        ),
        row(
          button(t("save-sgf"), () => record.save(), PRIMARY),
          undoButtons(study),
          study.work.isUnsaved && note(t("changes-to-save")),
        ),
      ),
      view.kind !== "party" && teaching(study),
      folded(
        t("about-game"),
        h(
          "div.fields",
          null,
          FACTS.map((name) => factField(study, name)),
        ),
      ),
      folded(t("another-board"), newBoard()),
    );
  },
};
