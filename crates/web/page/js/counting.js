// The count of a position, with the user's rulings on dead stones.

import { Job } from "./api.js";
import { complain, say } from "./app.js";
import { h } from "./dom.js";
import { accountOf, prose } from "./prose.js";
import { keyOf } from "./study.js";
import { RULES, button, choice, folded, note, response, section, table, waiting } from "./widgets.js";

/** A count waits this long for the next step, in milliseconds. */
const PAUSE = 120;

/** @type {[string, string][]} */
export const COUNTING_TOOLS = [
  ["rule", "Dead or alive"],
  ["why", "Ask why"],
];

export class Counting {
  /** @type {Sheet | null} */
  sheet = null;
  /** @type {string | null} */
  rules = null;
  /** @type {[string, boolean][]} */
  rulings = [];
  /** @type {{point: string, account: Account | null} | null} */
  fate = null;
  #job = new Job();
  #asking = new Job();
  #key = "";
  #timer = 0;

  /** @param {import("./study.js").Study} study */
  constructor(study) {
    this.study = study;
    this.place = study.place;
  }

  get isBusy() {
    return !this.sheet || this.#job.isRunning;
  }

  /** Counts again if the position is another. A line that is only shown is none. */
  follow() {
    const { study } = this;
    if (study.side?.title || this.#key === (this.#key = keyOf(study))) return;
    this.stop();
    Object.assign(this, { place: study.place, sheet: null, rulings: [], fate: null });
    this.#timer = setTimeout(() => this.#count().catch(complain), PAUSE);
  }

  stop() {
    clearTimeout(this.#timer);
    [this.#job, this.#asking].filter((job) => job.isRunning).forEach((job) => job.cancel());
  }

  get #terms() {
    return { place: this.place, rules: this.rules, rulings: this.rulings };
  }

  async #count() {
    this.sheet = await this.#job.ask("count", this.#terms);
  }

  /** @param {string} tool @param {string} point */
  async use(tool, point) {
    if (this.study.side?.title) return this.study.close();
    if (!this.sheet || this.study.view.kind !== "go") return;
    if (tool === "why") {
      const fate = (this.fate = { point, account: /** @type {Account | null} */ (null) });
      fate.account = await this.#asking.ask("fate", { terms: this.#terms, point }, (part) => (fate.account = part));
    } else if (this.study.stoneOn(point)) {
      this.rulings.push([point, !this.sheet.dead.includes(point)]);
      await this.#count();
    } else say("Click a stone to change whether its group is dead.");
  }

  /** @returns {Overlay} */
  get overlay() {
    return this.study.side?.title ? {} : { owners: this.sheet?.owners, dead: this.sheet?.dead };
  }

  /** @returns {Child} */
  draw() {
    const { study, sheet, fate } = this;
    if (!sheet) return section("The count", waiting("Counting…"));
    const under = async (/** @type {string} */ rules) => {
      this.rules = rules;
      await this.#count();
    };
    const nameOf = (/** @type {string} */ rules) => RULES.find(([id]) => id === rules)?.[1] ?? rules;
    /** @type {[string, string][]} */
    const options = RULES.some(([id]) => id === sheet.rules) ? RULES : [...RULES, [sheet.rules, sheet.rules]];
    return [
      fate &&
        response(
          `Why, at ${fate.point}`,
          fate.account && accountOf(study, this.place, fate.account),
          this.#asking.isRunning && waiting("Reading it out…"),
        ),
      section(
        "The count",
        h("p.result", { role: "status" }, sheet.text),
        h(
          "div",
          null,
          sheet.caveats.map((text) => prose(study, text)),
        ),
        sheet.rules && choice("Rules", sheet.rules, options, under),
        sheet.ledger.length > 0 && table("Ledger", sheet.ledger, { class: sheet.rules && "ledger" }),
        sheet.details.length > 0 &&
          folded(
            "Where the numbers come from",
            sheet.details.map((text) => prose(study, text)),
          ),
      ),
      sheet.results.length > 0 &&
        section(
          "Under each rule set",
          h(
            "div.results",
            null,
            sheet.results.map(([rules, result]) =>
              button([h("small", null, nameOf(rules)), " ", result], () => under(rules), {
                "aria-pressed": rules === sheet.rules,
              }),
            ),
          ),
          note("With the same dead stones and komi."),
        ),
    ];
  }
}
