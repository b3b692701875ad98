// The difference between two values, small enough to store for every change. It can be applied either way.

/** For each field that differs: where its JSON does, what was there, and what is.
 * @typedef {Record<string, [number, string, string]>} Difference */

/** @param {string} before @param {string} after @returns {[number, string, string]} */
function splice(before, after) {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [head, before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
}

/** @param {Record<string, any>} before @param {Record<string, any>} after With the same fields. */
export function differenceOf(before, after) {
  /** @type {Difference} */
  const difference = {};
  for (const field of Object.keys(after).filter((field) => before[field] !== after[field])) {
    const [old, now] = [before, after].map((value) => JSON.stringify(value[field]));
    if (old !== now) difference[field] = splice(old, now);
  }
  return difference;
}

/** @param {Record<string, any>} value @param {Difference} difference @param {boolean} isBackwards */
export function applied(value, difference, isBackwards) {
  const result = { ...value };
  for (const [field, [at, old, now]] of Object.entries(difference)) {
    const [taken, put] = isBackwards ? [now, old] : [old, now];
    const text = JSON.stringify(value[field]);
    result[field] = JSON.parse(text.slice(0, at) + put + text.slice(at + taken.length));
  }
  return result;
}

/** Whether it only adds, or takes out no more than one key press does. @param {Difference} difference */
export const isTyping = (difference) => Object.values(difference).every(([, old]) => old.length <= 1);

/** In letters. @param {Difference} difference */
export const sizeOf = (difference) =>
  Object.values(difference).reduce((size, [, old, now]) => size + old.length + now.length, 0);
