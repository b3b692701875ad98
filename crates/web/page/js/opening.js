// From a file, or pasted text, to one of its games.

import { openFile } from "./api.js";
import { go } from "./app.js";
import { record } from "./record.js";

/** A file that needs a choice before it can be opened: of a game, or of an encoding.
 * @type {{now: (Opened & {file: File, encoding: string}) | null}} */
export const pending = { now: null };

/** @param {string} text */
export const pasted = (text) => new File([text], "pasted");

/** @param {string} name */
export async function sample(name) {
  const response = await fetch(name).catch(() => null);
  // Without a server, the next request says so.
  return new File(response ? [await response.blob()] : [], name);
}

/** @param {Entry} entry @param {File} file @param {string[]} warnings */
export async function take(entry, file, warnings) {
  if (!(await record.open(entry.sgf, file.name.replace(/\.\w+$/, ""), [...warnings, ...entry.warnings]))) return;
  pending.now = null;
  go("review");
  await record.analyse();
}

/** Pasted text is in no encoding but the page's, whatever it says of itself.
 * @param {File} file @returns {Record<string, string>} */
export const encodingOf = (file) => (file.name === "pasted" ? { encoding: "utf-8" } : {});

/** @param {File} file */
export async function openRecord(file, encoding = encodingOf(file).encoding ?? "") {
  /** @type {Opened} */
  const opened = await openFile(file, encoding ? { encoding } : {});
  if (opened.games.length === 1 && !opened.garbled) return take(opened.games[0], file, opened.warnings);
  pending.now = { ...opened, file, encoding };
  go("start");
}
