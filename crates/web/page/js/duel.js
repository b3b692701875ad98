// A problem being played out against the proof, the file's answers or the search.

import { Job } from "./api.js";
import { prose } from "./prose.js";
import { button, note, row, verdict, waiting } from "./widgets.js";
import { t } from "./words.js";

/** The problem's marked stones, for as long as they stand. @param {import("./study.js").Study} study */
export const marksOf = (study) =>
  study.view.frames[study.at].marks.map(([point]) => point).filter((point) => study.side && study.stoneOn(point));

export class Duel {
  /** Whole turns only: each move of the solver's, and its answer unless that was the end. @type {Line} */
  line = [];
  /** @type {Reply | null} */
  reply = null;
  job = new Job();
  /** Stands for the turn that is being played. @type {object | null} */
  #turn = null;

  /**
   * @param {import("./study.js").Study} study @param {"tree" | "search" | {proof: Stake}} against
   * @param {string[]} usual The moves that a lesson's words are about.
   */
  constructor(study, against, usual = []) {
    this.study = study;
    this.against = against;
    this.usual = usual;
    this.color = study.view.frames[study.at].turn;
  }

  get isOpen() {
    return !this.#turn && (this.reply?.standing ?? "open") === "open";
  }

  /** @param {string} point */
  async play(point) {
    if (!this.isOpen) return;
    const turn = (this.#turn = {});
    try {
      await this.#exchange([...this.line, [this.color, point]]);
    } catch (error) {
      // A move without its answer is no turn.
      const { side } = this.study;
      if (this.#turn === turn && side && side.at > this.line.length) {
        side.at = this.line.length;
        if (!side.at) this.study.close();
      }
      throw error;
    } finally {
      if (this.#turn === turn) this.#turn = null;
    }
  }

  /** @param {Line} line */
  async #exchange(line) {
    const { study, against, usual } = this;
    if (!(await study.try(line))) return;
    const { place, frame } = study;
    this.reply = null;
    /** @type {Reply} */
    const reply = await this.job.ask("resist", { place, against, usual });
    const move = reply.reply ?? (reply.standing === "open" && "pass");
    /** @type {Line} */
    const whole = move ? [...line, [frame.turn, move]] : line;
    if (move && !(await study.try(whole))) return;
    this.line = whole;
    this.reply = reply;
  }

  /** @param {number} moves How many of the solver's moves to take back. */
  async back(moves) {
    const made = Math.ceil(this.study.place.line.length / 2);
    this.job.cancel();
    this.#turn = this.reply = null;
    this.line = this.line.slice(0, 2 * Math.max(0, made - moves));
    await this.study.try(this.line);
  }

  /** @returns {Child} */
  draw() {
    const { reply, study } = this;
    const said = reply?.text && prose(study, reply.text);
    const isOpen = reply?.standing === "open";
    return [
      this.job.isRunning && waiting(t("reading")),
      reply && (isOpen ? said || note(t("duel-go-on")) : verdict(reply.standing === "solved", said)),
      study.place.line.length > 0 &&
        row(
          button(t("duel-take-back"), () => this.back(1)),
          button(t("duel-start-again"), () => this.back(Infinity)),
        ),
    ];
  }
}
