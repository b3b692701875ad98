// What outlasts a reload. Each tab goes on with its own work, and a new tab with the latest of any.

import { say } from "./app.js";

/** The number is the version of what is stored. */
const PREFIX = "tewari.1.";

/** @param {string} name @returns {any} */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @type {Set<string>} */
const refused = new Set();

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    const text = JSON.stringify(value);
    for (const storage of [sessionStorage, localStorage]) storage.setItem(PREFIX + name, text);
  } catch {
    if (!refused.has(name))
      say("The browser has no room for this, so a reload would lose it. Save it as a file.", true);
    refused.add(name);
  }
}

/** @type {{theme: string, level: number, hidesAnswers: boolean, learnt: string[], player?: string}} */
export const settings = { theme: "auto", level: 1, hidesAnswers: true, learnt: [], ...recall("settings") };

/** @param {Partial<typeof settings>} changes */
export function prefer(changes) {
  remember("settings", Object.assign(settings, changes));
}
