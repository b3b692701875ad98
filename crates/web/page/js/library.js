// The library on the server, and whose games are being looked at.

import { Job, ask, openFile } from "./api.js";
import { go, redraw, say } from "./app.js";
import { encodingOf } from "./opening.js";
import { record } from "./record.js";
import { prefer, settings } from "./store.js";
import { counted } from "./widgets.js";

export const PAGEFUL = 30;
/** So many warnings fit in a message. */
export const TOLD = 3;

/** The browser's clock decides what is due. */
export const now = () => Math.floor(Date.now() / 1000);

/** @param {Added[]} all @param {string[]} failures */
function tell(all, failures) {
  const [added, known] = [all.flatMap((it) => it.new).length, all.flatMap((it) => it.known).length];
  const faults = [...failures, ...all.flatMap(({ warnings }) => warnings)];
  const more = faults.length > TOLD ? [`and ${faults.length - TOLD} more`] : [];
  const text = `Added ${counted(added, "game")}${known ? `; ${known} had been added before` : ""}`;
  say([text, ...faults.slice(0, TOLD), ...more].join(". "), failures.length > 0);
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
    return settings.player === "" || names.includes(settings.player ?? "") ? (settings.player ?? "") : (names[0] ?? "");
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
    const [all, failures] = /** @type {[Added[], string[]]} */ ([[], []]);
    for (const [index, file] of files.entries()) {
      this.progress = [index, files.length];
      redraw();
      await openFile(file, { keep: file.name, ...encodingOf(file) }).then(
        (added) => all.push(added),
        (error) => failures.push(`${file.name}: ${error.message}`),
      );
    }
    this.progress = null;
    tell(all, failures);
    await this.refresh();
  }

  /** @param {string} name @param {number} most */
  async addFromOgs(name, most) {
    if (!name.trim()) throw new Error("Type your name on OGS first");
    try {
      this.progress = [0, 0];
      tell([await this.fetching.ask("library", { do: "ogs", name, most }, (part) => (this.progress = part))], []);
    } finally {
      this.progress = null;
      await this.refresh();
    }
  }

  /** Opens a game with its review, perhaps before one of its moves. @param {number} id @param {number} [number] */
  async open(id, number) {
    const { sgf, handout, origin } = await ask("library", { do: "open", id });
    if (!(await record.open(sgf, `game-${id}`))) return;
    record.origin = origin;
    record.keep();
    if (handout) record.take(handout);
    if (number) await record.study?.before(number);
    go("review");
    if (handout) return;
    const { study } = record;
    await record.analyse();
    if (record.study === study && record.handout) await this.keep(false);
  }

  /** Puts the open record in, or its changes and its review if the game is there. */
  async keep(isAsked = true) {
    const { study, name, origin } = record;
    const sgf = await record.sgf();
    const draft = { sgf, name, origin, handout: record.handout, is_edited: !!record.review?.isEdited };
    const kept = await ask("library", { do: "keep", ...draft, is_unasked: !isAsked });
    if (record.study === study) {
      record.origin = kept.origin;
      if (record.review) record.review.isEdited = false;
      record.keep();
    }
    if (isAsked) say(kept.text);
  }
}

export const library = new Library();
