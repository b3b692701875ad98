// The browser's storage, as JSON under names. A browser may refuse it, or have no room.

/** The number is the version of what is stored. */
const PREFIX = "tewari.2.";

/** @template T @param {() => T} use @param {T} otherwise */
function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

class Shelf {
  /** @param {() => Storage} storage @param {string} prefix */
  constructor(storage, prefix = PREFIX) {
    this.storage = storage;
    this.prefix = prefix;
  }

  /** @param {string} name */
  text(name) {
    return attempt(() => this.storage().getItem(this.prefix + name), null);
  }

  /** @param {string} name @returns {any} */
  read(name) {
    return attempt(() => JSON.parse(this.text(name) ?? "null"), null);
  }

  /** Returns whether it could. @param {string} name @param {string} text */
  writeText(name, text) {
    return attempt(() => this.storage().setItem(this.prefix + name, text) ?? true, false);
  }

  /** @param {string} name @param {unknown} value */
  write(name, value) {
    return this.writeText(name, JSON.stringify(value));
  }

  /** @param {string} name */
  remove(name) {
    attempt(() => this.storage().removeItem(this.prefix + name), undefined);
  }

  /** The rest of each name that begins so. @param {string} start */
  namesAfter(start) {
    const keys = attempt(() => Object.keys(this.storage()), []);
    const head = this.prefix + start;
    return keys.filter((key) => key.startsWith(head)).map((key) => key.slice(head.length));
  }

  /** The same storage, as another version of the page named it. @param {string} prefix */
  under(prefix) {
    return new Shelf(this.storage, prefix);
  }
}

/** What all tabs see. */
export const shared = new Shelf(() => localStorage);
/** What only this tab does, also after a reload. */
export const own = new Shelf(() => sessionStorage);

/** Calls back whenever another tab may have changed something. One that has slept has missed its events.
 * @param {() => void} listener */
export function whenChanged(listener) {
  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, listener);
}
