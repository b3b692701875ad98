// From files, or pasted text, to one of their games.

import { go } from "./address.js";
import { openFile } from "./api.js";
import { library } from "./library.js";
import { record } from "./record.js";

/** A file that needs a choice before it can be opened: of a game, or of an encoding. It then goes to its view.
 * @type {{now: (Opened & {file: File, encoding: string, view: string}) | null}} */
export const pending = { now: null };

/** @param {string} text */
export const pasted = (text) => new File([text], "pasted");

/** @param {File} file */
export const stemOf = (file) => file.name.replace(/\.\w+$/, "");

/** @param {string} name */
export async function sample(name) {
  const response = await fetch(name).catch(() => null);
  // Without a server, the next request says so.
  return new File(response ? [await response.blob()] : [], name);
}

/** @param {Entry} entry @param {{file: File, warnings: string[], view: string}} source */
export async function take(entry, { file, warnings, view }) {
  if (!(await record.open(entry, { name: stemOf(file), warnings: [...warnings, ...entry.warnings] }))) return;
  pending.now = null;
  await go(view);
  if (view === "review") await record.analyseIfNew();
}

/** Pasted text is in no encoding but the page's, whatever it says of itself.
 * @param {File} file @returns {Record<string, string>} */
export const encodingOf = (file) => (file.name === "pasted" ? { encoding: "utf-8" } : {});

/** @param {File} file */
export async function openRecord(file, view = "review", encoding = encodingOf(file).encoding ?? "") {
  /** @type {Opened} */
  const opened = await openFile(file, encoding ? { encoding } : {});
  const source = { ...opened, file, encoding, view };
  if (opened.games.length === 1 && !opened.garbled) return take(opened.games[0], source);
  pending.now = source;
  await go("start");
}

/** One file opens in a view, and several go into the library. @param {File[]} files */
export async function openFiles(files, view = "review") {
  if (files.length === 1) return openRecord(files[0], view);
  await go("start");
  await library.add(files);
}

/** Sends files one by one, and goes on past those that fail. Each fault is under its file's name.
 * @param {File[]} files @param {(file: File, index: number) => Record<string, string>} optionsFor */
export async function sendAll(files, optionsFor) {
  /** @type {{answers: any[], faults: string[], hasFailed: boolean}} */
  const sent = { answers: [], faults: [], hasFailed: false };
  for (const [index, file] of files.entries()) {
    try {
      const answer = await openFile(file, { ...optionsFor(file, index), ...encodingOf(file) });
      sent.answers.push(answer);
      sent.faults.push(...answer.warnings.map((/** @type {string} */ text) => `${file.name}: ${text}`));
    } catch (error) {
      sent.faults.push(`${file.name}: ${/** @type {Error} */ (error).message}`);
      sent.hasFailed = true;
    }
  }
  return sent;
}
