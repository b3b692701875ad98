// The library on the server, and whose games are being looked at.

import { Job, ask } from "./api.js";
import { redraw, say } from "./app.js";
import { prefer, settings } from "./keeping/settings.js";
import { sendAll } from "./opening.js";
import { record } from "./record.js";
import { t } from "./words.js";

export const PAGEFUL = 30;

/** The browser's clock decides what is due. */
export const now = () => Math.floor(Date.now() / 1000);

/** @param {Added[]} all @param {string[]} faults @param {boolean} hasFailed */
function tell(all, faults, hasFailed) {
  const count = all.flatMap((added) => added.new).length;
  const known = all.flatMap((added) => added.known).length;
  say(t("library-added", { count, known }), hasFailed, faults);
}

class Library {
  /** @type {Listing | null} */
  listing = null;
  /** Why there is none. */
  fault = "";
  search = "";
  most = PAGEFUL;
  /** While games come in: so many of so many. @type {number[] | null} */
  progress = null;
  fetching = new Job();
  #asked = 0;

  /** Empty for all players. Until one is chosen, it is the one with the most games. */
  get player() {
    const names = this.listing?.players.map(({ name }) => name) ?? [];
    const chosen = settings.player;
    return chosen !== null && (chosen === "" || names.includes(chosen)) ? chosen : (names[0] ?? "");
  }

  async refresh() {
    const [{ player, search, most }, asked] = [this, ++this.#asked];
    try {
      const listing = await ask("library", {
        do: "list",
        filter: { player: player || null, search },
        most,
        now: now(),
      });
      if (asked !== this.#asked) return;
      [this.listing, this.fault] = [listing, ""];
      if (this.player !== player) await this.refresh();
    } catch (error) {
      this.fault = /** @type {Error} */ (error).message;
    }
    redraw();
  }

  /** @param {string} player */
  choose(player) {
    prefer({ player });
    this.most = PAGEFUL;
    return this.refresh();
  }

  /** @param {File[]} files */
  async add(files) {
    const { answers, faults, hasFailed } = await sendAll(files, (file, index) => {
      this.progress = [index, files.length];
      redraw();
      return { keep: file.name };
    });
    this.progress = null;
    this.search = "";
    tell(answers, faults, hasFailed);
    await this.refresh();
  }

  /** @param {object} request */
  async #fetch(request) {
    try {
      this.progress = [0, 0];
      return await this.fetching.ask("library", request, (part) => (this.progress = part));
    } finally {
      this.progress = null;
      await this.refresh();
    }
  }

  /** @param {ServerAccount} account @param {number} most */
  async addFrom({ server, name }, most) {
    if (!name.trim()) throw new Error(t("server-no-name", { server }));
    const added = await this.#fetch({ do: "fetch", account: { server, name: name.trim() }, most });
    tell([added], added.warnings, false);
  }

  /** Fetches what the remembered accounts have played since. */
  async update() {
    const [added, failures] = await this.#fetch({ do: "update" });
    tell([added], [...failures, ...added.warnings], failures.length > 0);
  }

  /** Opens a game with its review. Returns false if the user would rather keep the present record. @param {number} id */
  async open(id) {
    const { entry, handout, origin } = await ask("library", { do: "open", id });
    const isBeingEdited = record.study?.work.isUnsaved && record.details.origin?.id === id;
    if (isBeingEdited && record.details.origin?.revision === origin.revision) return true;
    return record.open(entry, { name: `game-${id}`, origin }, { handout });
  }

  /** Reviews a game that has just been opened, if it needs that, and gives the library the review. */
  async reviewOpenGame() {
    const { study } = record;
    if (record.standing === "current" || record.job.isRunning) return;
    await record.analyse();
    if (record.study === study && !study?.work.isUnsaved) await this.keep(false);
  }

  /** Puts the open record in, or its changes and its review if the game is there. */
  async keep(isAsked = true) {
    const { study } = record;
    if (!study) return;
    await record.settled();
    await study.settled();
    const { version } = study.work;
    const { name, origin } = record.details;
    const { lessons } = record.reviewed;
    const dropped = [...study.view.anchors.entries()].filter(([, anchor]) => lessons[anchor] === null);
    const draft = { sgf: study.sgf, name, origin, handout: record.handout, dropped: dropped.map(([number]) => number) };
    const kept = await ask("library", { do: "keep", ...draft, is_unasked: !isAsked });
    study.work.note({ origin: kept.origin });
    if (!isAsked) return;
    study.work.markSaved(version);
    say(kept.text);
  }
}

export const library = new Library();
