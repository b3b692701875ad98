// Brings what is stored under `tewari.1.` into today's form. Each item is removed once it has been.

import { ask } from "../api.js";
import { Book } from "../book.js";
import { reviewed } from "../lessons.js";
import { parse, withFacts, withText } from "../sgf.js";
import { markLearnt, prefer } from "./settings.js";
import { own, shared } from "./storage.js";
import { Work } from "./work.js";

const PREFIX = "tewari.1.";
const STONES = ["AB", "AW", "AE", "B", "W"];

/**
 * The game that a review was made of, which the record may no longer be. Its key ends in the rules, the komi and the
 * main line, as in `Some("Chinese") None ABddpp;Wqc;`.
 * @param {string} sgf @param {string} key @returns {Promise<View>}
 */
function gameOf(sgf, key) {
  const [, rules, komi, moves] = key.match(/(?:None|Some\((".*?")\)) (?:None|Some\((".*?")\)) (\S*)$/) ?? [];
  const facts = { RU: JSON.parse(rules ?? '""'), KM: JSON.parse(komi ?? '""') };
  const bare = STONES.reduce((text, name) => withText(text, 0, name, ""), withFacts(sgf, facts));
  const nodes = [...moves.matchAll(/(A[BWE]|[BW])([^;]*);/g)].map(([, name, points]) => {
    const values = points.match(/..(:..)?/g) ?? [""];
    return `;${name}[${values.join("][")}]`;
  });
  return ask("view", { place: { sgf: `${bare.slice(0, parse(bare).nodes[0].end)}${nodes.join("")})` } });
}

/** @param {any} stored */
async function record({ sgf, node, name, isChanged, review, player, rank, isReviewing }) {
  /** @type {(Card & {seen?: boolean})[]} */
  const cards = review?.handout.cards ?? [];
  const game = review && (await gameOf(sgf, review.key));
  const seen = cards.filter((card) => card.seen).map((card) => game.anchors[card.number]);
  const value = { sgf, ...(review ? reviewed(review.handout, game) : { review: null, lessons: {} }) };
  // A teacher's lessons counted as saved once they were in an HTML page, which cannot be opened again.
  const isSaved = !isChanged && !review?.isEdited && !cards.some((card) => card.by_teacher);
  const work = Work.create("record", value, { name, node, player, rank, seen, origin: null, warnings: [] }, isSaved);
  if (isReviewing) own.write("reviewing", work.id);
  return work;
}

/** @param {any} stored */
const game = ({ sgf, terms, first, approved, outcome }) =>
  Work.create("game", { sgf }, { name: "game", terms, first, approved, outcome, clocks: {} }, false);

/** @param {any} stored */
const problem = ({ sgf, node, isSettingUp }) =>
  Book.create([sgf], "problem", { starts: { 0: node }, isSettingUp }, false);

/** @param {any} stored */
function settings({ learnt = [], ...preferences }) {
  prefer(preferences);
  learnt.forEach(markLearnt);
}

/** @type {Record<string, (stored: any) => Work | Promise<Work> | void>} */
const UPGRADES = { settings, form: (form) => prefer({ form }), record, game, problem };

/** A tab had a copy of its own beside the latest of any tab's. Both are kept, and it goes on with its own.
 * @param {string} name */
async function upgradeItem(name) {
  const shelves = [shared.under(PREFIX), own.under(PREFIX)];
  for (const shelf of shelves) {
    const text = shelf.text(name);
    if (text === null) continue;
    const stored = shelf.read(name);
    const work = stored && (await UPGRADES[name](stored));
    // The new form needs the room that the old one takes.
    const holders = shelves.filter((other) => other.text(name) === text);
    holders.forEach((holder) => holder.remove(name));
    work?.open();
    if (work && !work.isStored) holders.forEach((holder) => holder.writeText(name, text));
  }
}

/** An item that cannot be brought over stays as it is, for the next time. */
export const upgrade = () => Promise.allSettled(Object.keys(UPGRADES).map(upgradeItem));
