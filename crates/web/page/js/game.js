// A game in progress: whose turn it is, the engine's moves, the clock, and the teacher who watches.

import { Job } from "./api.js";
import { complain, redraw } from "./app.js";
import { connection, unlessOutage } from "./connection.js";
import { latestId } from "./keeping/room.js";
import { whenChanged } from "./keeping/storage.js";
import { TAB, Work } from "./keeping/work.js";
import { noteResult } from "./ladder.js";
import { parse, withFacts } from "./sgf.js";
import { Study } from "./study.js";
import { COLORS, download } from "./widgets.js";
import { t } from "./words.js";

/** In teaching mode, a move that loses this many points stops the game. */
const BLUNDER = 6;
const TICK = 250;
/** A record names the engine so in every language, since its level or rank is read back from there. */
const ENGINE = /^Tewari(?: level (\d+)| (\d+[kd]))?$/;
const engineName = (/** @type {Terms} */ { level, rank }) =>
  ["Tewari", ...(rank ? [rank] : ["level", level])].join(" ");

/**
 * @typedef {object} Terms
 * @property {string[]} humans Their colours.
 * @property {number} level
 * @property {string} [rank] In Go, in place of the level.
 * @property {boolean} teaches
 * @property {{left: Record<string, number>, bonus: number} | null} clock In seconds.
 */
/**
 * @typedef {object} Details
 * @property {Terms} terms
 * @property {number} first The node that play began at.
 * @property {number} approved The last node that the teacher has passed.
 * @property {string} outcome How it ended.
 * @property {Record<number, Record<string, number>>} clocks As they stood when each node's move was made.
 * @property {string} [tab] The one that runs the clock and the engine. Any other only watches.
 */

/** @type {Details} */
const NO_GAME = {
  terms: { humans: [], level: 1, teaches: false, clock: null },
  first: 0,
  approved: 0,
  outcome: "",
  clocks: {},
};

class Game {
  /** @type {Study | null} */
  study = null;
  /** A blunder that play has stopped for. @type {{place: Place, text: string, account: Account | null} | null} */
  blunder = null;
  job = new Job();
  #isShown = false;
  /** Whether a move is on its way into the record. */
  #isMoving = false;
  #ticked = 0;

  constructor() {
    setInterval(() => this.#tick(), TICK);
    whenChanged(() => this.study?.work.refresh());
    addEventListener("focus", () => this.#goOn());
    document.addEventListener("visibilitychange", () => this.#goOn());
    connection.isWatched = () => this.#isShown && !!this.terms.clock && !this.outcome;
    connection.whenBack(() => {
      this.study?.follow(null);
      if (this.#isOwn) this.#goOn();
    });
  }

  /** @returns {Details} */
  get #details() {
    return { ...NO_GAME, ...this.study?.work.details };
  }

  /** @param {Partial<Details>} details */
  #note(details) {
    this.study?.work.note(details);
  }

  get #isOwn() {
    return this.#details.tab === TAB;
  }

  get terms() {
    return this.#details.terms;
  }

  get outcome() {
    return this.#details.outcome;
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
    const { first, terms } = this.#details;
    const isOwn = (/** @type {Frame} */ { last }, /** @type {number} */ node) =>
      node > first && terms.humans.includes(last?.[0] ?? "");
    return this.study?.view.frames.findLastIndex(isOwn) ?? -1;
  }

  get fileName() {
    return ["game", this.study?.fact("DT")].filter(Boolean).join("-");
  }

  /** @param {number} node @returns {Place} */
  placeOf(node) {
    return { sgf: this.study?.sgf ?? "", node, line: [] };
  }

  /** @param {Work} work */
  #studyOf(work) {
    return Study.of(work, parse(work.value.sgf).nodes.length - 1);
  }

  /** @param {Study} study */
  #adopt(study) {
    this.job.cancel();
    this.study = study;
    this.blunder = null;
    study.work.onChange = (spot) => {
      study.follow(spot);
      if (this.#isOwn) return;
      this.job.cancel();
      this.blunder = null;
    };
    study.work.open();
  }

  /** Goes on with a game that the browser holds. @param {string | null} id */
  async load(id) {
    const work = id !== this.study?.work.id && Work.load("game", id);
    if (work) this.#adopt(await this.#studyOf(work));
  }

  restore() {
    return this.load(latestId("game"));
  }

  /** Returns false if the user would rather keep the present game.
   * @param {string} sgf @param {Terms} terms @param {number} first */
  async #begin(sgf, terms, first) {
    const approved = parse(sgf).nodes.length - 1;
    const study = await this.#studyOf(
      Work.create("game", { sgf }, { ...NO_GAME, name: "game", terms, first, approved }),
    );
    const isWorthKeeping = this.study?.work.isUnsaved && this.takeBack > 0;
    if (isWorthKeeping && !confirm(this.outcome ? t("game-replace-finished") : t("game-replace"))) return false;
    // One in which nobody has moved is no work to look for later.
    if (!isWorthKeeping) this.markSaved();
    this.study?.work.replace();
    this.#adopt(study);
    this.#goOn();
    return true;
  }

  /** Starts at the end of a record without variations. @param {Study} from @param {Terms} terms */
  start({ sgf, view, node }, terms) {
    const nameOf = (/** @type {string} */ color) => {
      if (!terms.humans.includes(color)) return engineName(terms);
      return terms.humans.length > 1 ? "" : t("you");
    };
    /** @type {Record<string, string>} */
    const names = view.kind === "party" ? {} : { PB: nameOf("B"), PW: nameOf("W"), BR: "", WR: "" };
    return this.#begin(withFacts(sgf, { ...names, DT: new Date().toLocaleDateString("sv") }), terms, node);
  }

  /** Goes on with a saved game, with the players that it names. @param {Study} saved @param {number} usualLevel */
  resume(saved, usualLevel) {
    const engineOf = (/** @type {string} */ color) => saved.fact(`P${color}`).match(ENGINE);
    const { players } = saved.view;
    const humans = players.filter(({ color, is_engine }) => !is_engine && !engineOf(color)).map(({ color }) => color);
    const level = Number(players.map(({ color }) => engineOf(color)?.[1]).find(Boolean) ?? usualLevel);
    const rank = players.map(({ color }) => engineOf(color)?.[2]).find(Boolean);
    return this.#begin(saved.sgf, { humans, level, rank, teaches: false, clock: null }, 0);
  }

  /** The clock and the engine wait while the game is out of sight. @param {boolean} isShown */
  show(isShown) {
    this.#isShown = isShown;
    if (!isShown && !this.blunder) this.job.cancel();
    else this.#goOn();
  }

  #goOn() {
    if (!this.#isShown || document.hidden || !this.study || this.blunder) return;
    this.#takeOver();
    if (!this.job.isRunning) this.advance().catch(unlessOutage).catch(complain);
  }

  #takeOver() {
    if (!this.#isOwn && !this.outcome) this.#note({ tab: TAB });
  }

  /** @param {Record<string, number>} left */
  #setClocks(left) {
    const { clock } = this.terms;
    if (clock) this.#note({ terms: { ...this.terms, clock: { ...clock, left: { ...clock.left, ...left } } } });
  }

  get #isClockRunning() {
    const isThinking = this.job.isRunning && !this.#isUnchecked;
    const isWatched = this.#isShown && !document.hidden && this.#isOwn;
    return isWatched && !connection.isDown && !this.#isMoving && (this.isHumansTurn || isThinking);
  }

  #tick() {
    const now = performance.now();
    // A machine that has slept owes its player that time.
    const seconds = Math.min((now - this.#ticked) / 1000, 1);
    this.#ticked = now;
    const { clock } = this.terms;
    if (!clock || !this.frame || !this.#isClockRunning) return;
    const { turn } = this.frame;
    const left = Math.max(0, clock.left[turn] - seconds);
    this.#setClocks({ [turn]: left });
    if (!left) this.lose(turn, "T");
    redraw();
  }

  get #isUnchecked() {
    const { terms, approved } = this.#details;
    const isHumans = terms.humans.includes(this.frame?.last?.[0] ?? "");
    return terms.teaches && this.study?.view.kind === "go" && isHumans && approved < this.last;
  }

  /** Returns whether it was made. @param {Edit} edit @param {number} node */
  async #change(edit, node) {
    this.#isMoving = true;
    return this.study?.edit(edit, { node }).finally(() => (this.#isMoving = false));
  }

  /** @param {string} move */
  async #put(move) {
    const color = this.frame?.turn ?? "";
    const isPlayed = await this.#change({ do: "play", line: [[color, move]] }, this.last);
    const { terms, clocks } = this.#details;
    if (!isPlayed || !terms.clock) return;
    this.#note({ clocks: { ...clocks, [this.last]: terms.clock.left } });
    this.#setClocks({ [color]: terms.clock.left[color] + terms.clock.bonus });
  }

  /** @param {string} move */
  async play(move) {
    if (!this.isHumansTurn || this.#isMoving) return;
    this.#takeOver();
    await this.#put(move);
    await this.advance();
  }

  /** Goes on until it is a person's turn. */
  async advance() {
    this.#takeOver();
    if (this.study?.isBehind) await this.study.settled();
    while (this.#isShown && this.#isOwn && this.frame && !this.outcome && !this.#isMoving) {
      const { end, turn } = this.frame;
      if (end) return end.result === null ? undefined : this.#finish(end.text, end.result);
      if (this.#isUnchecked) return this.#check();
      if (this.isHumansTurn) return;
      const { level, rank, clock } = this.terms;
      const seconds = clock && Math.min(clock.left[turn] / 3, clock.left[turn] / 40 + 0.7 * clock.bonus);
      const seed = Math.floor(Math.random() * 2 ** 32);
      const move = await this.job.ask("move", { place: this.placeOf(this.last), level, rank, seed, seconds });
      if (move === null) return this.lose(turn, "R");
      await this.#put(move);
    }
  }

  /** Stops for a blunder, or goes on. Only a blunder is worth waiting for its reasons. */
  async #check() {
    const place = this.placeOf(this.last - 1);
    const hear = (/** @type {{text: string, loss: number}} */ { text, loss }) => {
      if (loss >= BLUNDER) this.blunder = { place, text, account: null };
      else this.playOn().catch(complain);
    };
    const account = await this.job.ask("why", { place, point: this.frame?.last?.[1] }, hear);
    if (this.blunder) this.blunder.account = account;
  }

  /** @param {boolean} teaches */
  setTeaching(teaches) {
    this.#note({ terms: { ...this.terms, teaches }, approved: this.last });
  }

  async playOn() {
    this.job.cancel();
    this.blunder = null;
    this.#note({ approved: this.last });
    await this.study?.goto(this.last);
    await this.advance();
  }

  async undo() {
    const node = this.takeBack;
    if (node < 0 || this.#isMoving) return;
    this.job.cancel();
    if (!(await this.#change({ do: "remove" }, node))) return;
    this.study?.setFacts({ RE: "" });
    this.blunder = null;
    this.#setClocks(this.#details.clocks[node] ?? {});
    this.#note({ approved: this.last, outcome: "", tab: TAB });
  }

  /** @param {string} color @param {"R" | "T"} how As a result has it. */
  lose(color, how) {
    const winner = color === "B" ? "W" : "B";
    this.#finish(t("game-lost", { how, loser: COLORS[color], winner: COLORS[winner] }), `${winner}+${how}`);
  }

  /** @param {string} outcome @param {string} result */
  #finish(outcome, result) {
    this.job.cancel();
    this.blunder = null;
    this.study?.setFacts({ RE: result });
    this.#conclude(outcome, result);
  }

  /** @param {string | undefined} outcome @param {string} result As a record has it. */
  #conclude(outcome, result) {
    this.#note({ outcome });
    const { rank, humans } = this.terms;
    const winner = result.match(/^([BW])\+/)?.[1];
    if (!this.study || !rank || !winner || humans.length !== 1) return;
    const handicap = humans[0] === "B" ? Number(this.study.fact("HA")) : 0;
    noteResult({ id: this.study.work.id, rank, handicap, hasWon: winner === humans[0] });
  }

  /** Ends the game with the count that is shown. @param {import("./counting.js").Counting} counting */
  async agree(counting) {
    const outcome = counting.sheet?.text;
    if (await counting.settle({ do: "agree" })) this.#conclude(outcome, this.study?.fact("RE") ?? "");
  }

  markSaved() {
    this.study?.work.markSaved(this.study.work.version);
  }

  async save() {
    if (!this.study) return;
    await this.study.idle();
    download(`${this.fileName}.sgf`, this.study.sgf);
    this.markSaved();
  }
}

export const game = new Game();
