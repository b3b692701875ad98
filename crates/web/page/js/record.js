// The record that Review, Edit and Score share, with its review.

import { Job, ask } from "./api.js";
import { complain } from "./app.js";
import { recall, remember } from "./store.js";
import { Study } from "./study.js";
import { download } from "./widgets.js";

class OpenRecord {
  /** @type {Study | null} */
  study = null;
  name = "game";
  /** The record as it was opened or saved. */
  saved = "";
  /** What was wrong with its file. @type {string[]} */
  warnings = [];
  /** The review, with the key of the moves that it is about.
   * @type {{handout: Handout, key: string, isEdited: boolean} | null} */
  review = null;
  /** The game of the library that it is, as that was when it was taken. @type {Revision | null} */
  origin = null;
  player = "";
  rank = "";
  job = new Job();
  /** While a review runs. @type {{share: number, leads: (number | undefined)[]}} */
  progress = { share: 0, leads: [] };
  /** A change to the review that the server is still checking. */
  checking = Promise.resolve();
  #due = 0;

  constructor() {
    addEventListener("pagehide", () => this.#due && this.keep());
  }

  /** The review, unless its moves have been changed. */
  get handout() {
    return this.review && this.study?.view.key.startsWith(this.review.key) ? this.review.handout : null;
  }

  get isReviewable() {
    return !!this.study?.view.main.length && this.study.view.kind !== "party";
  }

  keep() {
    clearTimeout(this.#due);
    this.#due = 0;
    const { study, name, saved, review, origin, player, rank, job } = this;
    const [sgf, node, isReviewing] = [study?.view.sgf, study?.node, job.isRunning];
    const isChanged = saved !== sgf;
    if (study) remember("record", { sgf, node, name, isChanged, review, origin, player, rank, isReviewing });
  }

  /** @param {Study} study */
  #adopt(study) {
    let { sgf } = study.view;
    this.study = study;
    // Steps come too fast to store each, but a change is stored at once.
    study.onChange = () => {
      clearTimeout(this.#due);
      if (study.view.sgf === sgf) this.#due = setTimeout(() => this.keep(), 300);
      else this.keep();
      sgf = study.view.sgf;
    };
  }

  async restore() {
    const stored = recall("record");
    if (!stored) return;
    const { sgf, node, name, isChanged, review, origin = null, player, rank } = stored;
    this.#adopt(await Study.open(sgf, node));
    Object.assign(this, { name, review, origin, player, rank, saved: isChanged ? "" : sgf });
    if (stored.isReviewing) this.analyse().catch(complain);
  }

  /** Returns false if the user would rather keep the present one.
   * @param {string} sgf @param {string} name @param {string[]} warnings */
  async open(sgf, name, warnings = [], player = "") {
    const study = await Study.open(sgf);
    const hasWork = this.study && (this.saved !== this.study.view.sgf || this.review?.isEdited);
    if (hasWork && !confirm("The record that is open has changes that you have not saved. Replace it?")) return false;
    this.job.cancel();
    this.#adopt(study);
    Object.assign(this, { name, warnings, player, rank: "", review: null, origin: null, saved: study.view.sgf });
    this.progress = { share: 0, leads: [] };
    this.keep();
    return true;
  }

  async analyse() {
    if (!this.study || !this.isReviewable) return;
    const { sgf, key } = this.study.view;
    const progress = (this.progress = { share: 0, leads: /** @type {(number | undefined)[]} */ ([]) });
    const wish = { sgf, player: this.player || null, rank: this.rank || null };
    const handout = this.job.ask("review", wish, (/** @type {Progress} */ { done, total, lead }) => {
      progress.share = done / total;
      if (lead) progress.leads[lead[0] - 1] = lead[1];
    });
    this.keep();
    this.review = { handout: await handout, key, isEdited: false };
    progress.leads = [];
    this.keep();
  }

  /** Takes a review that was made before. @param {Handout} handout */
  take(handout) {
    this.review = { handout, key: this.study?.view.key ?? "", isEdited: false };
    this.keep();
  }

  cancel() {
    this.job.cancel();
    this.keep();
  }

  /** Changes the review, or begins a teacher's own. @param {(handout: Handout) => void} change */
  revise(change) {
    if (!this.study) return;
    const { key, terms } = this.study.view;
    const blank = {
      heading: terms,
      story: "",
      moves: [],
      phases: [],
      drifts: [],
      cards: [],
      praise: [],
      remarks: [],
      habits: [],
    };
    this.review = { handout: this.handout ?? blank, key, isEdited: true };
    change(this.review.handout);
    this.keep();
  }

  /** The record, once all changes are in it and in its review. */
  async sgf() {
    await Promise.allSettled([this.checking]);
    return (await this.study?.sgf()) ?? "";
  }

  async save() {
    this.saved = await this.sgf();
    download(`${this.name}.sgf`, this.saved);
    this.keep();
  }

  /** @param {"sgf" | "html"} format */
  async export(format) {
    const sgf = await this.sgf();
    download(
      `${this.name}-review.${format}`,
      await ask("export", { sgf, handout: this.handout, html: format === "html" }),
    );
    if (this.review) this.review.isEdited = false;
    if (format === "sgf") this.saved = sgf;
    this.keep();
  }
}

export const record = new OpenRecord();
