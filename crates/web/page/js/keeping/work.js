// A piece of work: a record, a game or a book of problems. It is one value with one history, stored whole after every
// change. Tabs that have the same piece open share it, and a tab stores only what it has changed itself.

import { redraw, say } from "../app.js";
import { t } from "../words.js";
import { applied, differenceOf, isTyping, sizeOf } from "./history.js";
import { makeRoom, nameOf, tidy } from "./room.js";
import { own, shared } from "./storage.js";

/** Keys that come within so many milliseconds of each other are undone together. */
const TYPING_PAUSE = 2000;
/** The oldest changes are forgotten once the history has so many letters. Each takes some for its bookkeeping. */
const MOST_HISTORY = 1_000_000;
const STEP_SIZE = 150;

/** Where a change was made: the value's field that has the SGF, and a node there.
 * @typedef {{field: string, node: number}} Spot */
/**
 * @typedef {object} Step
 * @property {import("./history.js").Difference} difference
 * @property {[string, string]} versions Before it and after.
 * @property {[Spot, Spot] | null} spots Likewise.
 */
/**
 * @typedef {object} Stored
 * @property {WorkKind | null} kind None for a position that is only being looked at, and is not stored.
 * @property {Record<string, any>} value
 * @property {Record<string, any>} details What is known about it, and is never undone.
 * @property {Step[]} past
 * @property {Step[]} future
 * @property {string} version Names the value as a person left it. An engine's review does not change it.
 * @property {string} savedVersion
 * @property {boolean} isReplaced Whether the user has agreed to give it up.
 * @property {Spot | null} spot
 * @property {number} time
 * @property {Record<string, number>} changes How many each tab has made, which shows if one tab's were overwritten.
 */

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");

/** Until its next reload. */
export const TAB = newId();

export class Work {
  /** Called after each change, by this tab or another, with the place to show if there is one.
   * @type {(spot: Spot | null) => void} */
  onChange = () => {};
  /** Whether a reload would find it as it is. */
  isStored = true;
  #state;
  /** What the storage had when this tab last read or wrote it. */
  #text;
  #typing = { what: "", time: 0 };

  /** @param {string} id @param {Stored} state @param {string | null} text */
  constructor(id, state, text) {
    this.id = id;
    this.#state = state;
    this.#text = text;
  }

  /** It is stored once it is opened or changed.
   * @param {WorkKind | null} kind @param {Record<string, any>} value @param {Record<string, any>} details */
  static create(kind, value, details = {}, isSaved = true) {
    const version = newId();
    const history = { past: [], future: [], version, savedVersion: isSaved ? version : "" };
    const state = { kind, value, details, ...history, isReplaced: false, spot: null, time: Date.now(), changes: {} };
    return new Work(newId(), state, null);
  }

  /** @param {WorkKind} kind @param {string | null} id */
  static load(kind, id) {
    const state = id && shared.read(nameOf(id));
    return id && state?.kind === kind ? new Work(id, state, shared.text(nameOf(id))) : null;
  }

  get value() {
    return this.#state.value;
  }

  get details() {
    return this.#state.details;
  }

  /** Where the latest change was. */
  get spot() {
    return this.#state.spot;
  }

  get version() {
    return this.#state.version;
  }

  get isUnsaved() {
    return this.#state.version !== this.#state.savedVersion;
  }

  get canUndo() {
    return this.#state.past.length > 0;
  }

  get canRedo() {
    return this.#state.future.length > 0;
  }

  /** Makes it the one of its kind that this tab goes on with. */
  open() {
    own.write(`open.${this.#state.kind}`, this.id);
    if (this.#text === null || this.#state.isReplaced) this.#update({ isReplaced: false });
    tidy();
  }

  /** Says that the user has let it go. It is still kept for a while. */
  replace() {
    this.#update({ isReplaced: true });
  }

  /** @param {string} version The one that went into a file or the library. */
  markSaved(version) {
    this.#update({ savedVersion: version });
  }

  /** @param {Record<string, any>} details */
  note(details) {
    this.refresh();
    this.#update({ details: { ...this.details, ...details } });
  }

  /**
   * Makes a person's change. Keys that are typed in one go, into the same thing, make one step.
   * @param {Record<string, any>} fields @param {[Spot, Spot] | null} spots @param {string} typedInto
   */
  change(fields, spots, typedInto = "") {
    this.#prepare();
    const { past, version } = this.#state;
    const value = { ...this.value, ...fields };
    const difference = differenceOf(this.value, value);
    if (!Object.keys(difference).length) return;
    const isSoon = performance.now() < this.#typing.time + TYPING_PAUSE;
    const goesOn = typedInto && typedInto === this.#typing.what && isSoon && isTyping(difference) && this.isUnsaved;
    const earlier = goesOn && past.pop();
    const next = newId();
    past.push({
      difference: earlier ? differenceOf(applied(this.value, earlier.difference, true), value) : difference,
      versions: [earlier ? earlier.versions[0] : version, next],
      spots,
    });
    this.#state.future = [];
    this.#arrive(value, next, spots?.[1] ?? null);
    this.#typing = { what: typedInto, time: performance.now() };
  }

  /** Takes in what an engine has made. It is a step only if it replaces something, and ends no redo of a person's.
   * @param {string} field @param {unknown} content */
  receive(field, content) {
    this.refresh();
    const { past, future, version } = this.#state;
    const value = { ...this.value, [field]: content };
    const difference = differenceOf(this.value, value);
    if (!(field in difference)) return;
    if (this.value[field] !== null) past.push({ difference, versions: [version, version], spots: null });
    this.#state.future = future.filter((step) => !(field in step.difference));
    this.#typing.what = "";
    this.#state.value = value;
    this.#store();
    this.onChange(null);
  }

  undo() {
    this.refresh();
    this.#retrace(this.#state.past, this.#state.future, 0);
  }

  redo() {
    this.refresh();
    this.#retrace(this.#state.future, this.#state.past, 1);
  }

  /** @param {Step[]} from @param {Step[]} to @param {0 | 1} end Of the step, to arrive at. */
  #retrace(from, to, end) {
    const step = from.pop();
    if (!step) return;
    to.push(step);
    this.#typing.what = "";
    this.#arrive(applied(this.value, step.difference, end === 0), step.versions[end], step.spots?.[end] ?? null);
  }

  /** @param {Record<string, any>} value @param {string} version @param {Spot | null} spot */
  #arrive(value, version, spot) {
    const { changes } = this.#state;
    changes[TAB] = (changes[TAB] ?? 0) + 1;
    Object.assign(this.#state, { value, version, spot: spot ?? this.spot, isReplaced: false, time: Date.now() });
    this.#store();
    this.onChange(spot);
  }

  /** What another tab has stored since this one last looked. @returns {Stored | null} */
  #theirs() {
    const name = nameOf(this.id);
    return this.#state.kind && shared.text(name) !== this.#text ? shared.read(name) : null;
  }

  /** A change that was made to an older value than the stored one must not overwrite that. */
  #prepare() {
    const theirs = this.#theirs();
    if (theirs && theirs.version !== this.version) this.#copy();
    else this.refresh();
  }

  /** Takes over what other tabs have done. */
  refresh() {
    const theirs = this.#theirs();
    if (!theirs) {
      const wasCleared = this.#text !== null && shared.text(nameOf(this.id)) === null;
      if (wasCleared && this.isStored) this.#store();
    } else if ((theirs.changes[TAB] ?? 0) < (this.#state.changes[TAB] ?? 0)) this.#copy();
    else {
      if (theirs.version !== this.version) this.#typing.what = "";
      this.#state = theirs;
      this.#text = shared.text(nameOf(this.id));
      this.onChange(null);
      redraw();
    }
  }

  /** Two tabs have changed it at once, so each keeps its own. */
  #copy() {
    this.id = newId();
    this.#text = null;
    this.open();
    say(t("work-copied"));
  }

  /** @param {Partial<Stored>} state */
  #update(state) {
    this.refresh();
    Object.assign(this.#state, state);
    this.#store();
  }

  #store() {
    const { kind, past } = this.#state;
    if (!kind) return;
    let size = 0;
    const isOld = (/** @type {Step} */ step) => (size += STEP_SIZE + sizeOf(step.difference)) > MOST_HISTORY;
    past.splice(0, Math.min(past.findLastIndex(isOld) + 1, past.length - 1));
    // Without room, it matters more that the value is kept than that it can be undone after a reload.
    const isStored = this.#write(this.#state) || this.#write({ ...this.#state, past: [], future: [] });
    if (this.isStored && !isStored) say(t("work-no-room"), true);
    this.isStored = isStored;
  }

  /** @param {Stored} state */
  #write(state) {
    const text = JSON.stringify(state);
    while (!shared.writeText(nameOf(this.id), text)) if (!makeRoom()) return false;
    this.#text = text;
    return true;
  }
}
