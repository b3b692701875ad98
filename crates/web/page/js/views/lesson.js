// One lesson: a try at its position first, and then its words.

import { Job, ask } from "../api.js";
import { go, say } from "../app.js";
import { h } from "../dom.js";
import { game } from "../game.js";
import { lines, prose } from "../prose.js";
import { record } from "../record.js";
import { prefer, settings } from "../store.js";
import { Study } from "../study.js";
import { LEVELS, PRIMARY, QUIET, button, choice, download, folded, note, row, verdict, waiting } from "../widgets.js";

/** A lesson without a better move has nothing to try. @param {Card} card */
export const isHidden = (card) => settings.hidesAnswers && !card.seen && card.best !== card.played;

/** Starts a game from the position on the board. @param {Study} study @param {string} color */
async function playOn(study, color) {
  const excerpt = await study.excerpt();
  if (await game.start(excerpt, { humans: [color], level: settings.level, teaches: false, clock: null })) go("play");
}

/** @param {Study} study @param {Card} card */
async function reportFault(study, card) {
  const { view } = await Study.open(study.view.sgf, study.view.main[card.number - 1], { do: "excerpt" });
  const report = { tewari: await ask("about"), rank: record.rank, lesson: card, sgf: view.sgf };
  download(`${record.name}-move-${card.number}-report.json`, JSON.stringify(report, null, 1));
  say("The file has this lesson and the game up to its move. Please attach it to a bug report, and say what is wrong.");
}

class Lesson {
  /** @type {Card | null} */
  card = null;
  /** @type {Trial | null} */
  trial = null;
  /** The position before its move. */
  node = 0;
  #job = new Job();

  /** @param {Study} study @param {Card} card */
  async open(study, card) {
    this.close();
    await study.before(card.number);
    [this.card, this.node] = [card, study.node];
  }

  close() {
    this.#job.cancel();
    this.card = this.trial = null;
  }

  /** It stays open for its own move, and no further. @param {Study} study */
  follow(study) {
    const isNear = [this.node, this.node + 1].includes(study.node);
    if (this.card && !(isNear && record.handout?.cards.includes(this.card))) this.close();
  }

  /** @param {Study} study */
  isTrying(study) {
    return !!this.card && isHidden(this.card) && study.node === this.node;
  }

  /** @param {Study} study @param {string} point */
  async ask(study, point) {
    const { card } = this;
    if (!card || !(await study.try([[card.color, point]]))) return;
    this.trial = null;
    const hear = async (/** @type {Trial} */ trial) => {
      this.trial = trial;
      if (trial.right) this.reveal();
      else if (study.side?.line[0][1] === point) await study.try(trial.line);
    };
    await hear(await this.#job.ask("attempt", { sgf: study.view.sgf, card, point }, hear));
  }

  reveal() {
    if (this.card) this.card.seen = true;
    record.keep();
  }

  /** @param {Study} study @returns {Overlay} */
  overlay(study) {
    const { card } = this;
    if (!card || study.node !== this.node) return {};
    if (isHidden(card)) return { marked: card.stones };
    if (study.side?.at) return { marked: card.stones };
    return {
      marked: card.figure.marked,
      circled: card.played,
      suggestions: card.best === card.played ? [] : [[card.best, "✓", ""]],
    };
  }

  /** @param {Study} study @returns {Child} */
  draw(study) {
    const { card, trial } = this;
    if (!card) return null;
    const place = { sgf: study.view.sgf, node: this.node, line: [] };
    const back = () => {
      this.#job.cancel();
      this.trial = null;
      return study.goto(this.node);
    };
    const show = () => {
      this.reveal();
      return back();
    };
    const retry = () => {
      card.seen = false;
      return back();
    };
    return h(
      "div.lesson",
      { "data-reveal": true },
      isHidden(card) && h("p.prose", null, card.task, !trial && " Try a move on the board."),
      trial && verdict(trial.right, prose(study, trial.text, trial.mentions)),
      this.#job.isRunning && waiting(trial ? "Looking for the reason…" : "Checking your move…"),
      isHidden(card)
        ? row(
            trial && button("Try again", back, PRIMARY),
            button(trial ? "Show the answer" : "Skip, and show the answer", show, trial ? {} : QUIET),
          )
        : h(
            "div",
            null,
            prose(study, card.body, card.mentions),
            card.cue && h("p.cue", null, card.cue),
            lines(study, place, card.variations),
            !study.side?.at &&
              card.best !== card.played &&
              note("The dashed ring is the move from the game, and ✓ the better one."),
            card.glossary.length > 0 &&
              folded(
                "Words in this lesson",
                card.glossary.map((text) => note(text)),
              ),
          ),
      (trial || !isHidden(card)) &&
        h(
          "div.row.foot",
          null,
          button("Play on from here", () => playOn(study, card.color)),
          choice("at level", settings.level, LEVELS, (level) => prefer({ level: +level })),
        ),
      !isHidden(card) &&
        row(
          settings.hidesAnswers && card.best !== card.played && button("Hide the answer", retry, QUIET),
          button("This lesson is wrong", () => reportFault(study, card), QUIET),
        ),
    );
  }
}

export const lesson = new Lesson();
