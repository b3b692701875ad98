// A record, and where its reader is in it. The server knows the rules; steps along a line need no server.

import { ask } from "./api.js";
import { redraw } from "./app.js";

/**
 * Moves that the record does not have. One with a title is being shown, from the move with the index `from` on.
 * @typedef {{title: string, line: Line, frames: Frame[], from: number, at: number}} Side
 */

export class Study {
  /** @type {Side | null} */
  side = null;
  /** Earlier states, for undo. @type {{sgf: string, node: number}[]} */
  history = [];
  /** Called after each move or change. */
  onChange = () => {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Comments that the server has not heard yet, by node. @type {Map<number, string>} */
  #comments = new Map();
  /** Counts steps, so that a late answer does not undo one. */
  #steps = 0;

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.at = view.at;
  }

  /** @param {string} sgf @param {Edit} [edit] */
  static async open(sgf, node = 0, edit) {
    return new Study(await ask("view", { place: { sgf, node }, edit }));
  }

  /** The position on the board, as a record of its own. */
  async excerpt() {
    const { sgf, node, line } = this.place;
    const excerpt = await Study.open(sgf, node, { do: "excerpt" });
    await excerpt.edit({ do: "play", line });
    return excerpt;
  }

  get node() {
    return this.view.path[this.at];
  }

  get frame() {
    return this.side?.frames[this.side.at - 1] ?? this.view.frames[this.at];
  }

  /** @returns {Place} */
  get place() {
    return { sgf: this.view.sgf, node: this.node, line: this.side?.line.slice(0, this.side.at) ?? [] };
  }

  /** The number of the main line's move that is on the board, or 0 off that line. */
  get number() {
    return this.side ? 0 : this.view.main.indexOf(this.node) + 1;
  }

  /** @param {string} point */
  stoneOn(point) {
    return this.frame.stones[this.view.layout.points.findIndex(([name]) => name === point)].replace(".", "");
  }

  /** Each change needs the record that the last one made. @template T @param {() => Promise<T>} task */
  #inTurn(task) {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  #changed() {
    this.#steps++;
    this.onChange();
    redraw();
  }

  /** @param {string} sgf @param {number} node @param {Edit} [edit] */
  async #load(sgf, node, edit) {
    this.view = await ask("view", { place: { sgf, node }, edit });
    [this.at, this.side] = [this.view.at, null];
    this.#changed();
  }

  /** Makes a change, which may depend on the position that earlier ones lead to.
   * @param {Edit | (() => Edit)} edit @param {number} [node] */
  edit(edit, node) {
    return this.#inTurn(async () => {
      const before = { sgf: this.view.sgf, node: node ?? this.node };
      await this.#load(before.sgf, before.node, typeof edit === "function" ? edit() : edit);
      if (this.view.sgf !== before.sgf) this.history = [...this.history.slice(-49), before];
    });
  }

  undo() {
    return this.#inTurn(async () => {
      const before = this.history.at(-1);
      if (before) await this.#load(before.sgf, before.node);
      this.history.pop();
    });
  }

  /** @param {string} text */
  comment(text) {
    this.frame.comment = text;
    this.#comments.set(this.node, text);
    return this.#inTurn(async () => {
      for (const [node, text] of this.#comments) {
        const { sgf, outline } = await ask("view", {
          place: { sgf: this.view.sgf, node },
          edit: { do: "comment", text },
        });
        Object.assign(this.view, { sgf, outline });
        if (this.#comments.get(node) === text) this.#comments.delete(node);
      }
      this.onChange();
    });
  }

  /** The record, once all changes are in it. */
  sgf() {
    return this.#inTurn(async () => this.view.sgf);
  }

  /** @param {number} node */
  async goto(node) {
    if (!this.view.path.includes(node)) return this.#inTurn(() => this.#load(this.view.sgf, node));
    [this.at, this.side] = [this.view.path.indexOf(node), null];
    this.#changed();
  }

  /** Goes to the position before a move of the main line. @param {number} number */
  async before(number) {
    await this.goto(this.view.main[number - 1]);
    this.step(-1);
  }

  /** @param {number} count */
  step(count) {
    const { side } = this;
    if (!side) this.at = Math.min(Math.max(this.at + count, 0), this.view.path.length - 1);
    else if (count < 0 && side.at === 0) this.side = null;
    else side.at = Math.min(Math.max(side.at + count, 0), side.frames.length);
    this.#changed();
  }

  /** The nodes that could stand in this one's place, itself among them. */
  get siblings() {
    const [parent] = this.view.outline[this.node];
    return this.side ? [] : this.view.outline.flatMap(([other], node) => (other === parent ? [node] : []));
  }

  /** @param {number} count */
  async turn(count) {
    const other = this.siblings[this.siblings.indexOf(this.node) + count];
    if (other !== undefined) await this.goto(other);
  }

  /** Puts moves on the board without adding them to the record. Returns false if the reader has gone on meanwhile.
   * @param {Line} line */
  async try(line, title = "", from = 0) {
    const steps = ++this.#steps;
    /** @type {Frame[]} */
    const frames = line.length ? await ask("frames", { place: { ...this.place, line }, strict: !title }) : [];
    if (steps !== this.#steps) return false;
    const at = Math.min(title ? from + 1 : Infinity, frames.length);
    this.side = frames.length ? { title, line, frames, from, at } : null;
    this.#changed();
    return true;
  }

  /** Shows a line from a place, at its first move. @param {Place} place @param {{title: string, line: Line}} shown */
  async show(place, { title, line }) {
    await this.goto(place.node);
    await this.try([...place.line, ...line], title, place.line.length);
  }

  /** Leaves a line that is shown for the place where it began, or the user's own moves for the record. */
  close() {
    const { title, line, frames, from } = this.side ?? { title: "", line: [], frames: [], from: 0 };
    this.side =
      title && from ? { title: "", line: line.slice(0, from), frames: frames.slice(0, from), from: 0, at: from } : null;
    this.#changed();
  }
}

/** Tells positions apart. @param {Study} study */
export function keyOf({ frame, place }) {
  return [place.node, place.line, frame.stones, frame.turn].join();
}
