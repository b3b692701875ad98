// What all views share: redrawing, messages, and the way to another view.

export const app = {
  /** @type {{text: string, isError: boolean} | null} */
  message: null,
  /** The points that a phrase under the pointer speaks of. @type {string[]} */
  lit: [],
  draw() {},
};

let isDue = false;

export function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    app.draw();
  });
}

/** @param {string} text */
export function say(text, isError = false) {
  app.message = { text: text[0].toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : "."), isError };
  redraw();
}

/** @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Error)) say(String(error), true);
  else if (error.name !== "AbortError") say(error.message, true);
}

/**
 * Makes a handler of something that the user does: the last message goes, and a failure becomes the next.
 * @template {any[]} A @param {(...args: A) => unknown} action @returns {(...args: A) => Promise<void>}
 */
export function act(action) {
  return async (...args) => {
    [app.message, app.lit] = [null, []];
    redraw();
    try {
      await action(...args);
    } catch (error) {
      complain(error);
    }
    redraw();
  };
}

/** @param {string} route */
export function go(route) {
  location.hash = route;
}
