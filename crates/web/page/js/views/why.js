// "Why not here?": what a move of the reader's own loses, and why.

import { Job } from "../api.js";
import { accountOf, prose } from "../prose.js";
import { QUIET, button, response, row, waiting } from "../widgets.js";
import { t } from "../words.js";

/** @typedef {import("../study.js").Study} Study */

class Why {
  /** @type {{study: Study, place: Place, point: string, first: string, account: Account | null} | null} */
  #asked = null;
  #job = new Job();

  get isOpen() {
    return !!this.#asked;
  }

  close() {
    this.#job.cancel();
    this.#asked = null;
  }

  /** @param {Study} study */
  follow(study) {
    if (this.#asked && (this.#asked.study !== study || this.#asked.place.node !== study.node)) this.close();
  }

  /** A click on the last move asks about that move. @param {Study} study @param {string} point */
  async ask(study, point) {
    if (study.frame.last?.[1] === point && study.stoneOn(point)) study.step(-1);
    const { place, frame } = study;
    if (!(await study.try([...place.line, [frame.turn, point]]))) return;
    const asked = (this.#asked = { study, place, point, first: "", account: /** @type {Account | null} */ (null) });
    asked.account = await this.#job.ask("why", { place, point }, ({ text }) => (asked.first = text));
  }

  /** @param {Study} study @returns {Child} */
  draw(study) {
    if (!this.#asked) return null;
    const { place, point, first, account } = this.#asked;
    const another = async () => {
      this.close();
      await study.try(place.line);
    };
    const keep = () => study.edit({ do: "play", line: study.side?.line ?? [] });
    return response(
      t("why-not", { point }),
      account ? accountOf(study, place, account) : first && prose(study, first),
      this.#job.isRunning && waiting(first ? t("seeking-reason") : t("thinking")),
      row(button(t("try-another-move"), another), study.side && button(t("keep-variation"), keep, QUIET)),
    );
  }
}

export const why = new Why();
