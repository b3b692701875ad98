// The count of a position. The user's rulings on dead stones are in the record, so this only shows them.

import { Job } from "./api.js";
import { complain } from "./app.js";
import { Outage, connection } from "./connection.js";
import { h } from "./dom.js";
import { accountOf, prose } from "./prose.js";
import { parse } from "./sgf.js";
import { keyOf } from "./study.js";
import { QUIET, RULES, button, choice, folded, note, response, row, section, table, waiting } from "./widgets.js";
import { t } from "./words.js";

/** A count waits this long for the next step, in milliseconds. */
const PAUSE = 120;

/** @type {[string, string][]} */
export const COUNTING_TOOLS = [
  ["rule", t("tool-rule")],
  ["why", t("tool-why")],
];

export class Counting {
  /** @type {Sheet | null} */
  sheet = null;
  /** @type {{point: string, account: Account | null} | null} */
  #fate = null;
  /** Why there is no count. @type {Error | null} */
  #failure = null;
  #job = new Job();
  #asking = new Job();
  /** The position, and all else that the count which was last asked for depends on. */
  #asked = { position: "", shape: "", rules: /** @type {string | null} */ (null) };
  #isCurrent = false;
  /** Rulings that are on their way into the record. */
  #pending = 0;
  #timer = 0;

  /** @param {import("./study.js").Study} study */
  constructor(study) {
    this.study = study;
    this.place = study.place;
  }

  /** Those that the user has chosen in place of the record's, until these change. @returns {string | null} */
  get #rules() {
    const { counted } = this.study.work.details;
    return counted?.inPlaceOf === this.study.view.rules ? counted.rules : null;
  }

  set #rules(rules) {
    this.study.work.note({ counted: { rules, inPlaceOf: this.study.view.rules } });
  }

  get isBusy() {
    return !this.#isCurrent || this.#pending > 0;
  }

  /** Counts again if the position, a ruling or the rules are others. A line that is only shown is no position. */
  follow() {
    const { study } = this;
    if (study.side?.title || study.isBehind) return;
    const now = { position: keyOf(study), shape: parse(study.sgf).shape, rules: this.#rules };
    const isMoved = now.position !== this.#asked.position;
    const isRetry = this.#failure instanceof Outage && !connection.isDown;
    if (!isMoved && !isRetry && now.shape === this.#asked.shape && now.rules === this.#asked.rules) return;
    this.stop();
    this.#asked = now;
    this.place = study.place;
    this.#isCurrent = false;
    this.#fate = this.#failure = null;
    if (isMoved) this.sheet = null;
    this.#timer = setTimeout(() => this.#count(), isMoved ? PAUSE : 0);
  }

  stop() {
    clearTimeout(this.#timer);
    [this.#job, this.#asking].filter((job) => job.isRunning).forEach((job) => job.cancel());
  }

  get #terms() {
    return { place: this.place, rules: this.#rules };
  }

  async #count() {
    try {
      this.sheet = await this.#job.ask("count", this.#terms);
      this.#isCurrent = true;
    } catch (error) {
      if (!(error instanceof Error) || error.name === "AbortError") return;
      this.sheet = null;
      this.#failure = error;
      complain(error);
    }
  }

  /** Changes the record's rulings, or makes the count its result. Returns whether it could. @param {Edit} edit */
  settle(edit) {
    const { node, line } = this.place;
    this.#pending++;
    return this.study.edit(edit, { question: "settle", node, line, rules: this.#rules }).finally(() => this.#pending--);
  }

  /** @param {string} tool @param {string} point */
  async use(tool, point) {
    if (this.study.side?.title) return this.study.close();
    if (!this.sheet || this.study.view.kind !== "go") return;
    if (tool === "rule") return void (await this.settle({ do: "rule", point }));
    const fate = (this.#fate = { point, account: /** @type {Account | null} */ (null) });
    try {
      fate.account = await this.#asking.ask("fate", { terms: this.#terms, point }, (part) => (fate.account = part));
    } finally {
      if (!fate.account && this.#fate === fate) this.#fate = null;
    }
  }

  /** @returns {Overlay} */
  get overlay() {
    return this.study.side?.title ? {} : { owners: this.sheet?.owners, dead: this.sheet?.dead };
  }

  /** @param {Sheet} sheet */
  #results({ results, rules: own }) {
    const tile = (/** @type {[string, string]} */ [rules, result]) => {
      const name = RULES.find(([id]) => id === rules)?.[1] ?? rules;
      const label = [h("small", null, name), " ", result];
      return button(label, () => (this.#rules = rules), { "aria-pressed": rules === own });
    };
    return section(t("count-results"), h("div.results", null, results.map(tile)), note(t("count-results-note")));
  }

  /** Offers to bring the record's result into line with the count. @returns {Child} */
  drawRecorded() {
    const { sheet } = this;
    if (!sheet || sheet.recorded === null) return null;
    return section(
      t("count-record"),
      note(sheet.recorded ? t("count-recorded", { result: sheet.recorded }) : t("count-unrecorded")),
      row(button(t("count-make-result", { result: sheet.result }), () => this.settle({ do: "agree" }))),
    );
  }

  /** @param {boolean} mayRule @returns {Child} */
  draw(mayRule = true) {
    const { study, sheet } = this;
    if (!sheet) return section(t("count"), this.#failure ? note(t("count-failed")) : waiting(t("counting")));
    const fate = this.#fate;
    const paragraphs = (/** @type {string[]} */ texts) => texts.map((text) => prose(study, text));
    /** @type {[string, string][]} */
    const options = RULES.some(([id]) => id === sheet.rules) ? RULES : [...RULES, [sheet.rules, sheet.rules]];
    return [
      fate &&
        response(
          t("count-why", { point: fate.point }),
          fate.account && accountOf(study, this.place, fate.account),
          this.#asking.isRunning && waiting(t("reading-it-out")),
        ),
      section(
        t("count"),
        h("p.result", { role: "status" }, sheet.text),
        h("div", null, paragraphs(sheet.caveats)),
        mayRule && sheet.is_ruled && row(button(t("count-unrule"), () => this.settle({ do: "unrule" }), QUIET)),
        sheet.rules && choice(t("rules"), sheet.rules, options, (rules) => (this.#rules = rules)),
        sheet.ledger.length > 0 && table(t("ledger"), sheet.ledger, { class: sheet.rules && "ledger" }),
        sheet.details.length > 0 && folded(t("count-details"), paragraphs(sheet.details)),
      ),
      sheet.results.length > 0 && this.#results(sheet),
    ];
  }
}
