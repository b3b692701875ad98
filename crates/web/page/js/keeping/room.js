// All the work that the browser holds, and which of it may go. Unsaved work goes only if the user has let it.

import { own, shared } from "./storage.js";

/** So many pieces that are saved are kept for the Back button, and as many that were given up, for second thoughts. */
const MOST_SPARE = 10;

/** @param {string} id */
export const nameOf = (id) => `work.${id}`;

/** @typedef {{id: string, kind: WorkKind, name: string, time: number, isUnsaved: boolean, isReplaced: boolean}} Piece */

/** The latest first. @returns {Piece[]} */
export function pieces() {
  const all = shared.namesAfter("work.").flatMap((id) => {
    const stored = shared.read(nameOf(id));
    if (!stored?.details) return [];
    const { kind, details, time, version, savedVersion, isReplaced } = stored;
    return [{ id, kind, name: details.name, time, isUnsaved: version !== savedVersion, isReplaced }];
  });
  return all.sort((one, other) => other.time - one.time);
}

/** @param {Piece} piece */
export const isOpenHere = ({ id, kind }) => own.read(`open.${kind}`) === id;

/** The one that this tab had open. A new tab goes on with the latest of any. @param {WorkKind} kind */
export function latestId(kind) {
  const all = pieces().filter((piece) => piece.kind === kind);
  return (all.find(isOpenHere) ?? all.find((piece) => !piece.isReplaced))?.id ?? null;
}

/** @param {string} id */
export const discard = (id) => shared.remove(nameOf(id));

/** Those that are saved, and those that were given up. */
function spare() {
  const closed = pieces().filter((piece) => !isOpenHere(piece));
  return [closed.filter((piece) => !piece.isUnsaved), closed.filter((piece) => piece.isUnsaved && piece.isReplaced)];
}

export function tidy() {
  for (const all of spare()) all.slice(MOST_SPARE).forEach(({ id }) => discard(id));
}

/** Returns false if nothing more may go. */
export function makeRoom() {
  const [saved, givenUp] = spare();
  const oldest = saved.at(-1) ?? givenUp.at(-1);
  if (oldest) discard(oldest.id);
  return !!oldest;
}
