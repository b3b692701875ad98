// A board that can be played on, with its controls and a panel beside it.

import { act, app } from "./app.js";
import { board } from "./board.js";
import { ARROWS, hand, handlers, pan } from "./hand.js";
import { h } from "./dom.js";
import { COLORS, QUIET, button, stone } from "./widgets.js";

/** @typedef {import("./study.js").Study} Study */
/**
 * @typedef {object} Scene
 * @property {(point: string) => unknown} [onPoint]
 * @property {string | null} [ghost] The colour that a click puts down, if not that of the player to move.
 * @property {Overlay} [overlay]
 * @property {number[] | null} [crop]
 * @property {boolean} [isFixed] Whether the record's own moves are kept from view.
 */

/** @param {Study} study */
function caption({ frame: { number, last, turn, end } }) {
  const move = last ? `${number ? `Move ${number}: ` : ""}${COLORS[last[0]]} ${last[1].replace("pass", "passes")}` : "";
  return move || (end ? "The end" : `${COLORS[turn]} to play`);
}

/** @param {Study} study @param {Scene} scene */
function controls(study, { isFixed }) {
  const {
    side,
    view: { layout, path },
  } = study;
  const [isFirst, isLast] = side
    ? [false, side.at === side.frames.length]
    : [study.at === 0, study.at === path.length - 1];
  /** @param {string} name @param {string} d @param {() => unknown} action */
  const icon = (name, d, action, isSpent = false) =>
    button(h("svg", { viewBox: "0 0 16 16" }, h("path", { d })), action, {
      class: "icon",
      "aria-label": name,
      title: name,
      "aria-disabled": isSpent,
    });
  const steps = !isFixed || side?.title;
  return h(
    "div.controls",
    null,
    h(
      "div.row",
      null,
      steps && [
        icon("To the start", "M3 3v10M12 3 7 8l5 5", () => study.step(-Infinity), isFirst),
        icon("Back", "M10.5 3 5.5 8l5 5", () => study.step(-1), isFirst),
        icon("Forward", "M5.5 3l5 5-5 5", () => study.step(1), isLast),
        icon("To the end", "M13 3v10M4 3l5 5-5 5", () => study.step(Infinity), isLast),
      ],
    ),
    h(
      "p.caption",
      { role: "status" },
      side?.title
        ? `${side.title} (${Math.max(side.at - side.from, 0)} of ${side.frames.length - side.from})`
        : caption(study),
    ),
    side && steps && button(side.title ? "Leave this line" : "Back to the game", () => study.close(), QUIET),
    layout.wraps.includes(true) &&
      h(
        "div.row",
        null,
        Object.entries(ARROWS).map(
          ([key, way], index) =>
            layout.wraps[index >> 1] &&
            button("←→↑↓"[index], () => pan(layout, way), {
              class: "icon",
              "aria-label": `Pan ${key.slice(5).toLowerCase()}`,
            }),
        ),
      ),
  );
}

/** @param {Study} study @param {Scene} scene @param {...Child} panel */
export function stage(study, scene, ...panel) {
  const { view, frame, side } = study;
  const cursor = view.layout.points.some(([name]) => name === hand.cursor) ? hand.cursor : null;
  const look = {
    ...scene.overlay,
    crop: scene.crop,
    pan: hand.pan,
    lit: app.lit,
    cursor,
    ghost: scene.onPoint && (scene.ghost === undefined ? frame.turn : scene.ghost),
    numbered: side?.line.slice(side.from, side.at),
  };
  const props = {
    ...handlers(study, scene),
    class: view.layout.wraps.includes(true) && "wrapped",
    role: "application",
    tabindex: 0,
    "aria-label": "Board. The arrow keys move over it, Enter chooses a point, and Page Up and Page Down walk the game.",
  };
  return h(
    "div.stage",
    null,
    h(
      "div.table",
      null,
      board(view.layout, frame, look, props),
      controls(study, scene),
      h("p.unseen", { role: "status" }, cursor && `${cursor}, ${COLORS[study.stoneOn(cursor)] ?? "empty"}`),
    ),
    h("div.panel", null, panel),
  );
}

/** The players, with whose turn it is. @param {Study} study @param {(color: string) => Child} [more] */
export function players({ view, frame }, more) {
  return h(
    "header.players",
    null,
    h(
      "ul",
      null,
      view.players.map(({ color, name, rank }, index) =>
        h(
          "li",
          { class: color === frame.turn && !frame.end && "to-move" },
          stone(color),
          h(
            "div",
            null,
            h("bdi.name", null, name ?? COLORS[color], rank && ` ${rank}`),
            h(
              "small",
              null,
              [frame.prisoners && `${frame.prisoners[index]} captured`, color === frame.turn && !frame.end && "to play"]
                .filter(Boolean)
                .join(" · ") || " ",
            ),
          ),
          more?.(color),
        ),
      ),
    ),
    h("p.note", null, view.terms),
  );
}

/** Walks a record by the keys that nothing else has taken. @param {Study} study @param {KeyboardEvent} event */
export function walk(study, event) {
  const count = event.shiftKey ? 10 : 1;
  const steps = {
    ArrowLeft: -count,
    ArrowRight: count,
    PageUp: -count,
    PageDown: count,
    Home: -Infinity,
    End: Infinity,
  }[event.key];
  const turns = study.siblings.length > 1 && { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!steps && !turns && event.key !== "Escape") return;
  event.preventDefault();
  act(() => (steps ? study.step(steps) : turns ? study.turn(turns) : study.close()))();
}
