// The ranks that can be played against, and the one to try next by the results so far.

import { prefer, settings } from "./keeping/settings.js";

const WEAKEST_KYU = 25;
const STRONGEST_DAN = 3;
const MOST_STONES = 9;
/** So many wins in a row, or losses, call for other terms: a stone, or so many ranks. */
const STREAK = 2;
const STEP = 2;
const MOST_RESULTS = 20;

/** The weakest first. */
export const RANKS = [
  ...Array.from({ length: WEAKEST_KYU }, (_, index) => `${WEAKEST_KYU - index}k`),
  ...Array.from({ length: STRONGEST_DAN }, (_, index) => `${index + 1}d`),
];

/** A game that is taken back and ended again counts once. @param {GameResult} result */
export function noteResult(result) {
  const others = settings.results.filter(({ id }) => id !== result.id);
  prefer({ results: [...others, result].slice(-MOST_RESULTS) });
}

/** The terms to try after a streak on the same ones.
 * @returns {{rank: string, handicap: number, hasWon: boolean} | null} */
export function suggestion() {
  const latest = settings.results.slice(-STREAK);
  if (latest.length < STREAK) return null;
  const { rank, handicap, hasWon } = latest[0];
  if (latest.some((other) => other.rank !== rank || other.handicap !== handicap || other.hasWon !== hasWon))
    return null;

  // One stone is only the first move, so a handicap goes between none and two.
  if (hasWon && handicap > 0) return { rank, handicap: handicap > 2 ? handicap - 1 : 0, hasWon };
  const index = RANKS.indexOf(rank) + (hasWon ? STEP : -STEP);
  const next = RANKS[Math.min(Math.max(index, 0), RANKS.length - 1)];
  if (next !== rank) return { rank: next, handicap, hasWon };
  return hasWon || handicap >= MOST_STONES ? null : { rank, handicap: Math.max(2, handicap + 1), hasWon };
}
