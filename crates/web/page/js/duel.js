// A problem being played out against the proof, the file's answers or the search.

import { Job } from "./api.js";
import { prose } from "./prose.js";
import { button, note, row, verdict, waiting } from "./widgets.js";

/** The problem's marked stones, for as long as they stand. @param {import("./study.js").Study} study */
export const marksOf = (study) =>
  study.view.frames[study.at].marks.map(([point]) => point).filter((point) => study.side && study.stoneOn(point));

export class Duel {
  /** @type {Reply | null} */
  reply = null;
  job = new Job();

  /** @param {import("./study.js").Study} study @param {"tree" | "search" | {proof: Stake}} against */
  constructor(study, against) {
    this.study = study;
    this.against = against;
    this.color = study.view.frames[study.at].turn;
  }

  get isOpen() {
    return !this.job.isRunning && (this.reply?.standing ?? "open") === "open";
  }

  /** @param {string} point */
  async play(point) {
    const { study, against } = this;
    const before = study.place.line;
    if (!this.isOpen || !(await study.try([...before, [this.color, point]]))) return;
    const { place, frame } = study;
    this.reply = null;
    try {
      /** @type {Reply} */
      const reply = await this.job.ask("resist", { place, against });
      const move = reply.reply ?? (reply.standing === "open" && "pass");
      if (move) await study.try([...place.line, [frame.turn, move]]);
      this.reply = reply;
    } catch (error) {
      if (study.frame === frame) study.step(-1);
      throw error;
    }
  }

  /** @param {number} moves How many of the solver's moves to take back. */
  async back(moves) {
    const { line } = this.study.place;
    this.job.cancel();
    this.reply = null;
    await this.study.try(line.slice(0, 2 * Math.max(0, Math.ceil(line.length / 2) - moves)));
  }

  /** @returns {Child} */
  draw() {
    const { reply, study } = this;
    const said = reply?.text && prose(study, reply.text);
    return [
      this.job.isRunning
        ? waiting("Reading…")
        : reply &&
          (reply.standing === "open"
            ? said || note("Go on: it is your move.")
            : verdict(reply.standing === "solved", said)),
      study.place.line.length > 0 &&
        row(
          button("Take back", () => this.back(1)),
          button("Start again", () => this.back(Infinity)),
        ),
    ];
  }
}
