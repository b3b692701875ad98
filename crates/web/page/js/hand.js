// The pointer, the wheel and the keys on a board.

import { act, redraw } from "./app.js";
import { spots, wrap } from "./board.js";

/** @typedef {import("./study.js").Study} Study */
/** @typedef {import("./stage.js").Scene} Scene */

/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** On a board with smaller points than this, in pixels, a finger's first touch only shows where it is. */
const FINGER = 30;
/** A wheel steps once for so many pixels. */
const NOTCH = 50;

export const hand = {
  /** @type {string | null} */
  cursor: null,
  /** @type {[number, number]} */
  pan: [0, 0],
  /** @type {{x: number, y: number, pan: [number, number], hasMoved: boolean} | null} */
  drag: null,
  isTouch: false,
  wheel: 0,
  /** The record that the wheel and the keys walk, if the view that is shown allows that now.
   * @type {() => Study | null} */
  walked: () => null,
};

/** @param {Layout} layout @param {number[]} by @param {[number, number]} from */
export function pan({ wraps, names }, by, from = hand.pan) {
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
export function handlers(study, scene) {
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
      if (event.ctrlKey || !hand.walked()) return;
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

/** Walks a record by the keys that nothing else has taken. @param {KeyboardEvent} event */
export function walk(event) {
  const study = hand.walked();
  if (!study) return;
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
