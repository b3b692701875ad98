// A game in progress: whose turn it is, the engine's moves, the clock, and the teacher who watches.

import { Job } from "./api.js";
import { complain, redraw } from "./app.js";
import { recall, remember } from "./store.js";
import { Study } from "./study.js";
import { COLORS } from "./widgets.js";

/** In teaching mode, a move that loses this many points stops the game. */
const BLUNDER = 6;
const TICK = 250;

/**
 * @typedef {object} Terms
 * @property {string[]} humans Their colours.
 * @property {number} level
 * @property {boolean} teaches
 * @property {{left: Record<string, number>, bonus: number} | null} clock In seconds.
 */

class Game {
  /** @type {Study | null} */
  study = null;
  /** @type {Terms} */
  terms = { humans: [], level: 1, teaches: false, clock: null };
  /** The node that play began at, and the last that the teacher has passed. */
  first = 0;
  approved = 0;
  /** How it ended. */
  outcome = "";
  /** A blunder that play has stopped for. @type {{place: Place, text: string, account: Account | null} | null} */
  blunder = null;
  job = new Job();
  #isShown = false;
  /** Whether a move is on its way into the record. */
  #isMoving = false;
  #ticked = 0;

  constructor() {
    setInterval(() => this.#tick(), TICK);
  }

  /** A game has no variations, so this is its latest node too. */
  get last() {
    return (this.study?.view.path.length ?? 1) - 1;
  }

  get frame() {
    return this.study?.view.frames[this.last];
  }

  get isHumansTurn() {
    return !this.outcome && !this.blunder && !this.frame?.end && this.terms.humans.includes(this.frame?.turn ?? "");
  }

  /** The node of the last move that a person can take back, or -1. */
  get takeBack() {
    const isOwn = (/** @type {Frame} */ { last }, /** @type {number} */ node) =>
      node > this.first && this.terms.humans.includes(last?.[0] ?? "");
    return this.study?.view.frames.findLastIndex(isOwn) ?? -1;
  }

  /** @param {number} node @returns {Place} */
  placeOf(node) {
    return { sgf: this.study?.view.sgf ?? "", node, line: [] };
  }

  keep() {
    const { study, terms, first, approved, outcome } = this;
    if (study) remember("game", { sgf: study.view.sgf, node: this.last, terms, first, approved, outcome });
  }

  async restore() {
    const { sgf, node, ...rest } = recall("game") ?? {};
    if (sgf) Object.assign(this, rest, { study: await Study.open(sgf, node) });
  }

  /** Returns false if the user would rather keep the present game. @param {Study} study @param {Terms} terms */
  async start(study, terms) {
    const isWorthKeeping = this.study && !this.outcome && this.takeBack > 0;
    if (isWorthKeeping && !confirm("You have a game in progress. Give it up, and start another?")) return false;
    const name = (/** @type {string} */ color) =>
      !terms.humans.includes(color) ? `Tewari level ${terms.level}` : terms.humans.length > 1 ? "" : "You";
    const facts = { PB: name("B"), PW: name("W"), BR: "", WR: "", DT: new Date().toLocaleDateString("sv") };
    await study.edit({ do: "facts", facts: study.view.kind === "party" ? { DT: facts.DT } : facts });
    this.job.cancel();
    Object.assign(this, { study, terms, first: study.node, approved: study.node, outcome: "", blunder: null });
    this.keep();
    this.advance().catch(complain);
    return true;
  }

  /** The clock and the engine wait while the game is out of sight. @param {boolean} isShown */
  show(isShown) {
    this.#isShown = isShown;
    if (!isShown && !this.blunder) this.job.cancel();
    else if (!this.blunder) this.advance().catch(complain);
  }

  #tick() {
    const [{ clock }, now, turn] = [this.terms, performance.now(), this.frame?.turn ?? ""];
    const passed = (now - this.#ticked) / 1000;
    this.#ticked = now;
    const isThinking = this.job.isRunning && !this.#isUnchecked;
    if (!clock || !this.#isShown || document.hidden || !(this.isHumansTurn || isThinking)) return;
    clock.left[turn] = Math.max(0, clock.left[turn] - Math.min(passed, 1));
    if (clock.left[turn]) this.keep();
    else this.lose(turn, "T", "runs out of time").catch(complain);
    redraw();
  }

  get #isUnchecked() {
    const isHumans = this.terms.humans.includes(this.frame?.last?.[0] ?? "");
    return this.terms.teaches && this.study?.view.kind === "go" && isHumans && this.approved < this.last;
  }

  /** @param {Edit} edit @param {number} node */
  async #change(edit, node) {
    this.#isMoving = true;
    await this.study?.edit(edit, node).finally(() => (this.#isMoving = false));
  }

  /** @param {string} move */
  async #put(move) {
    const [{ clock }, color] = [this.terms, this.frame?.turn ?? ""];
    await this.#change({ do: "play", line: [[color, move]] }, this.last);
    if (clock) clock.left[color] += clock.bonus;
    this.keep();
  }

  /** @param {string} move */
  async play(move) {
    if (!this.isHumansTurn || this.#isMoving) return;
    await this.#put(move);
    await this.advance();
  }

  /** Goes on until it is a person's turn. */
  async advance() {
    while (this.#isShown && this.frame && !this.outcome && !this.#isMoving) {
      const { end, turn } = this.frame;
      if (end) return end.result === null ? undefined : this.finish(end.result, end.text);
      if (this.#isUnchecked && !(await this.#check())) return;
      if (this.isHumansTurn) return;
      const { level, clock } = this.terms;
      const seconds = clock && Math.min(clock.left[turn] / 3, clock.left[turn] / 40 + 0.7 * clock.bonus);
      const seed = Math.floor(Math.random() * 2 ** 32);
      const move = await this.job.ask("move", { place: this.placeOf(this.last), level, seed, seconds });
      if (move === null) return this.lose(turn, "R", "resigns");
      await this.#put(move);
    }
  }

  /** Whether the last move may stand. Only a blunder is worth waiting for its reasons. */
  async #check() {
    const place = this.placeOf(this.last - 1);
    const hear = (/** @type {{text: string, loss: number}} */ { text, loss }) => {
      if (loss >= BLUNDER) this.blunder = { place, text, account: null };
      else this.playOn().catch(complain);
    };
    const account = await this.job.ask("why", { place, point: this.frame?.last?.[1] }, hear);
    if (this.blunder) this.blunder.account = account;
    return false;
  }

  async playOn() {
    this.job.cancel();
    [this.approved, this.blunder] = [this.last, null];
    await this.study?.goto(this.last);
    await this.advance();
  }

  async undo() {
    if (this.takeBack < 0 || this.#isMoving) return;
    this.job.cancel();
    await this.#change({ do: "remove" }, this.takeBack);
    if (this.outcome) await this.study?.edit({ do: "facts", facts: { RE: "" } });
    Object.assign(this, { approved: this.last, blunder: null, outcome: "" });
    this.keep();
  }

  /** @param {string} color @param {string} code @param {string} how */
  lose(color, code, how) {
    const winner = color === "B" ? "W" : "B";
    return this.finish(`${winner}+${code}`, `${COLORS[color]} ${how}, and ${COLORS[winner]} wins.`);
  }

  /** @param {string} result @param {string} text */
  async finish(result, text) {
    this.job.cancel();
    [this.outcome, this.blunder] = [text, null];
    await this.study?.sgf();
    await this.study?.edit({ do: "facts", facts: { RE: result } }, this.last);
    this.keep();
  }
}

export const game = new Game();
