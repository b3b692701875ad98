// A stored review is shown in the page's language, whichever it was made in. What is stored stays as it is.

import { ask } from "./api.js";
import { complain, redraw } from "./app.js";
import { unlessOutage } from "./connection.js";
import { language } from "./words.js";

/** @typedef {NonNullable<Reviewed["review"]>} Review */

/** By the stored review. Each has its own words until the server's have come. @type {Map<string, Review>} */
const known = new Map();

/** A review is read from storage again and again, so it is known by what it says. @param {Review} review */
const keyOf = ({ anchor, rules, handout }) =>
  JSON.stringify([anchor, rules, handout.story, handout.cards.map(({ headline }) => headline)]);

/** @param {Review} review */
const isForeign = ({ handout }) => (handout.language ?? "en") !== language;

/** Asks for the new words, once. @param {Reviewed["review"]} review @param {string} sgf @param {string} player */
export async function reword(review, sgf, player) {
  if (!review || !isForeign(review) || known.has(keyOf(review))) return;
  known.set(keyOf(review), review);
  const handout = await ask("reword", { request: { sgf, player: player || null }, handout: review.handout });
  known.set(keyOf(review), { ...review, handout });
  redraw();
}

/** @param {Reviewed["review"]} review @param {string} sgf @param {string} player */
export function inOwnLanguage(review, sgf, player) {
  if (!review || !isForeign(review)) return review;
  reword(review, sgf, player).catch(unlessOutage).catch(complain);
  return known.get(keyOf(review)) ?? review;
}
