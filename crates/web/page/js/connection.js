// Whether the server answers. While it does not, the page asks again and again, and then goes on by itself.

import { app, redraw } from "./app.js";
import { t } from "./words.js";

/** In milliseconds. */
const CHECK_EVERY = 1000;
const PATIENCE = 3000;

/** A question that found no server. */
export class Outage extends Error {
  constructor() {
    super(t("server-lost"));
  }
}

/** For what is tried again once the server is back. @param {unknown} error */
export function unlessOutage(error) {
  if (!(error instanceof Outage)) throw error;
}

class Connection {
  isDown = false;
  /** Whether something, such as a clock, has to learn of an outage without asking anything. */
  isWatched = () => false;
  /** @type {(() => void)[]} */
  #listeners = [];
  #isChecking = false;

  constructor() {
    setInterval(() => (this.isDown || this.isWatched()) && this.#check(), CHECK_EVERY);
  }

  /** @param {() => void} listener */
  whenBack(listener) {
    this.#listeners.push(listener);
  }

  /** @param {boolean} isDown */
  report(isDown) {
    if (isDown === this.isDown) return;
    this.isDown = isDown;
    redraw();
    if (isDown) return;
    if (app.message?.text === t("server-lost")) app.message = null;
    this.#listeners.forEach((listener) => listener());
  }

  async #check() {
    if (this.#isChecking) return;
    this.#isChecking = true;
    const request = { method: "POST", body: '{"ask": "about"}', signal: AbortSignal.timeout(PATIENCE) };
    const response = await fetch("api/ask", request).catch(() => null);
    this.#isChecking = false;
    this.report(!response);
  }
}

export const connection = new Connection();
