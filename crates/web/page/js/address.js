// The address says where the reader is: a view, and its place there, as in `#review?record=k3x9&node=87`.

/** Browsers refuse a page that rewrites its address much more often than this. */
const MOST_REWRITES = 60;
const REWRITE_PERIOD = 30_000;
const REWRITE_DELAY = 1000;

/** @type {number[]} */
let rewrites = [];
let timer = 0;

export const router = {
  /** Shows what the address says. */
  async follow() {},
};

/** @param {string} view @param {Address} place */
export function linkTo(view, place = {}) {
  const known = Object.entries(place).filter(([, value]) => value != null);
  const query = new URLSearchParams(known.map(([name, value]) => [name, String(value)]));
  return known.length ? `#${view}?${query}` : `#${view}`;
}

export function currentAddress() {
  const [view, query] = location.hash.slice(1).split("?");
  return { view, place: new URLSearchParams(query) };
}

/** A whole number in an address, if it has one. @param {URLSearchParams} place @param {string} name */
export function numberIn(place, name) {
  const text = place.get(name) ?? "";
  return /^\d{1,9}$/.test(text) ? Number(text) : null;
}

/** Goes to a place, from which Back returns to this one. @param {string} view @param {Address} [place] */
export function go(view, place) {
  clearTimeout(timer);
  const link = linkTo(view, place);
  if (link !== location.hash) history.pushState(null, "", link);
  return router.follow();
}

/** Brings the address up to date with a step that Back should not retrace.
 * @param {string} link @param {() => void} onRewritten */
export function rewrite(link, onRewritten) {
  clearTimeout(timer);
  const from = location.hash;
  if (link === from) return;
  const write = () => {
    if (location.hash !== from) return;
    history.replaceState(null, "", link);
    onRewritten();
  };
  rewrites = rewrites.filter((time) => time > performance.now() - REWRITE_PERIOD);
  if (rewrites.length < MOST_REWRITES) {
    rewrites.push(performance.now());
    write();
  } else timer = setTimeout(write, REWRITE_DELAY);
}
