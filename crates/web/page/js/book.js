// The problems that Solve has open: a file's, or one that was set up. Each is a field of the work, under its index.

import { connection } from "./connection.js";
import { latestId } from "./keeping/room.js";
import { whenChanged } from "./keeping/storage.js";
import { Work } from "./keeping/work.js";
import { Study } from "./study.js";
import { download } from "./widgets.js";
import { t } from "./words.js";

/** Moves after set-up stones are a problem's answer; without such stones, it is the end of a game.
 * @param {Study} study */
function stepToStart(study) {
  const { frames } = study.view;
  const start = frames.findLastIndex(({ number }) => number === 0);
  study.step(/[BW]/.test(frames[start]?.stones ?? "") ? start : Infinity);
}

export class Book {
  /** The problem on the board. @type {Study | null} */
  study = null;
  /** Counts the problems that were asked for, so that a late one does not replace a later one. */
  #asked = 0;

  constructor() {
    whenChanged(() => this.study?.work.refresh());
    connection.whenBack(() => this.study?.follow(null));
  }

  /**
   * @param {string[]} problems @param {string} name
   * @param {{starts?: Record<string, number>, isSettingUp?: boolean}} details `starts` has the node of each problem
   * that was set up here.
   */
  static create(problems, name, details = {}, isSaved = true) {
    return Work.create(
      "book",
      { ...problems },
      { name, index: 0, starts: {}, isSettingUp: false, ...details },
      isSaved,
    );
  }

  get index() {
    return Number(this.study?.field ?? 0);
  }

  get count() {
    return Object.keys(this.study?.work.value ?? {}).length;
  }

  get isSettingUp() {
    return !!this.study?.work.details.isSettingUp;
  }

  set isSettingUp(isSettingUp) {
    if (isSettingUp !== this.isSettingUp) this.study?.work.note({ isSettingUp });
  }

  /** @param {Work} work @param {number} index */
  async #studyOf(work, index) {
    const start = work.details.starts[index];
    const study = await Study.of(work, start, String(index));
    if (study.view.kind !== "go") throw new Error(t("solve-only-go"));
    if (start === undefined) stepToStart(study);
    return study;
  }

  /** @param {Study} study */
  #adopt(study) {
    const { work } = study;
    this.study = study;
    work.onChange = (spot) => {
      if (spot) work.note({ starts: { ...work.details.starts, [spot.field]: spot.node } });
      if (spot && spot.field !== study.field) this.show(work.id, Number(spot.field));
      else study.follow(spot);
    };
    work.open();
    if (work.details.index !== this.index) work.note({ index: this.index });
  }

  /** Shows a problem of a book that the browser holds, or of the open one.
   * @param {string | null} id @param {number | null} index */
  async show(id, index) {
    const open = this.study?.work;
    const work = (id !== open?.id && Work.load("book", id)) || open;
    if (!work) return;
    const wanted = index !== null && index in work.value ? index : work === open ? this.index : work.details.index;
    const asked = ++this.#asked;
    if (work === open && wanted === this.index) return;
    const study = await this.#studyOf(work, wanted);
    if (asked === this.#asked) this.#adopt(study);
  }

  restore() {
    return this.show(latestId("book"), null);
  }

  /** Returns false if the user would rather keep the present one. @param {Work} work */
  async open(work) {
    const study = await this.#studyOf(work, 0);
    if (this.study?.work.isUnsaved && !confirm(t("book-replace"))) return false;
    this.study?.work.replace();
    this.#adopt(study);
    return true;
  }

  async save() {
    if (!this.study) return;
    await this.study.idle();
    const { work } = this.study;
    download(`${work.details.name}.sgf`, Object.values(work.value).join(""));
    work.markSaved(work.version);
  }
}

export const book = new Book();
