// A board that can be played on, with its controls and a panel beside it.

import { act, app, redraw } from "./app.js";
import { board, spots, wrap } from "./board.js";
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

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** On a board with smaller points than this, in pixels, a finger's first touch only shows where it is. */
const FINGER = 30;
/** A wheel steps once for so many pixels. */
const NOTCH = 50;

const hand = {
  /** @type {string | null} */
  cursor: null,
  /** @type {[number, number]} */
  pan: [0, 0],
  /** @type {{x: number, y: number, pan: [number, number], hasMoved: boolean} | null} */
  drag: null,
  isTouch: false,
  wheel: 0,
};

/** @param {Layout} layout @param {number[]} by @param {[number, number]} from */
function pan({ wraps, names }, by, from = hand.pan) {
  const [x, y] = from.map((at, axis) => (wraps[axis] ? wrap(at + by[axis], names[axis].length) : 0));
  hand.pan = [x, y];
  redraw();
}

/** Moves the cursor to the nearest point in a direction. @param {Study} study @param {Scene} scene
 * @param {number[]} way */
function moveCursor(study, { crop }, [dx, dy]) {
  const all = spots(study.view.layout, { pan: hand.pan, crop });
  const from = all.find(({ name, isRepeat }) => name === hand.cursor && !isRepeat);
  if (!from)
    return (hand.cursor = (all.find(({ name }) => name === study.frame.last?.[1]) ?? all[all.length >> 1]).name);
  const ahead = all.map(({ name, x, y }) => {
    const [along, across] = [(x - from.x) * dx + (y - from.y) * dy, Math.abs((x - from.x) * dy + (y - from.y) * dx)];
    return { name, along, cost: along + 2.5 * across };
  });
  hand.cursor = ahead.filter(({ along }) => along > 0.01).sort((a, b) => a.cost - b.cost)[0]?.name ?? hand.cursor;
}

/** @param {Study} study @param {Scene} scene */
function handlers(study, scene) {
  const { layout } = study.view;
  const unit = (/** @type {any} */ event) => event.currentTarget.getScreenCTM().a;
  const choose = act((/** @type {string} */ point) => scene.onPoint?.(point));
  return {
    onclick(/** @type {any} */ event) {
      const { point } = event.target.dataset;
      const isAiming = hand.isTouch && unit(event) < FINGER && hand.cursor !== point;
      if (!point || hand.drag?.hasMoved) return;
      hand.cursor = isAiming ? point : null;
      if (isAiming) redraw();
      else choose(point);
    },
    // The arrow keys go on walking the game after a click.
    onmousedown(/** @type {MouseEvent} */ event) {
      event.preventDefault();
      /** @type {HTMLElement} */ (document.activeElement)?.blur();
    },
    onpointerdown(/** @type {PointerEvent} */ { clientX: x, clientY: y, pointerType }) {
      hand.isTouch = pointerType === "touch";
      hand.drag = layout.wraps.includes(true) ? { x, y, pan: hand.pan, hasMoved: false } : null;
    },
    onpointermove(/** @type {PointerEvent} */ event) {
      if (!hand.drag || !event.buttons) return;
      const by = [event.clientX - hand.drag.x, event.clientY - hand.drag.y].map((way) => Math.round(way / unit(event)));
      hand.drag.hasMoved ||= by.some(Boolean);
      pan(layout, by, hand.drag.pan);
    },
    onwheel(/** @type {WheelEvent} */ event) {
      if (event.ctrlKey || (scene.isFixed && !study.side)) return;
      event.preventDefault();
      hand.wheel += event.deltaMode ? event.deltaY * NOTCH : event.deltaY;
      if (Math.abs(hand.wheel) < NOTCH) return;
      study.step(Math.sign(hand.wheel));
      hand.wheel = 0;
    },
    onfocus() {
      moveCursor(study, scene, [0, 0]);
      redraw();
    },
    onblur() {
      hand.cursor = null;
      redraw();
    },
    onkeydown(/** @type {KeyboardEvent} */ event) {
      const way = ARROWS[event.key];
      if (way && event.shiftKey) pan(layout, way);
      else if (way) moveCursor(study, scene, way);
      else if (["Enter", " "].includes(event.key) && hand.cursor) choose(hand.cursor);
      else return;
      event.preventDefault();
      redraw();
    },
  };
}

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
