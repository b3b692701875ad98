// Random edits, undos, reloads, second tabs and outages, held to a simple model in which nothing typed is ever lost.

import assert from "node:assert/strict";
import { suite } from "./harness.js";

const test = suite("--visits", "8");

const STEPS = +process.env.STEPS || 120;
/** No two of these touch, so every move is legal. */
const POINTS = [..."ACEGJ"].flatMap((column) => [1, 3, 5, 7, 9].map((row) => `${column}${row}`));

/** Every state that the record has been in, and which one it is in now. */
class Model {
  states = [{ moves: [], comments: [""], name: "", lessons: {} }];
  at = 0;

  get now() {
    return this.states[this.at];
  }

  change(edit) {
    const next = structuredClone(this.now);
    edit(next);
    this.states = [...this.states.slice(0, ++this.at), next];
  }
}

/** The same state, from a saved file. */
function stateOf(sgf) {
  const saved = sgf.match(/XREVIEW\[((?:\\.|[^\]])*)\]/)?.[1];
  const cards = Object.values(saved ? JSON.parse(saved.replace(/\\(.)/g, "$1")).lessons : {}).filter(Boolean);
  const nodes = sgf.split(/(?<!\\\])\n?;(?=CA|[BW]\[)/).slice(1);
  const nameOf = ([, x, y]) => `${"ABCDEFGHJ"["abcdefghi".indexOf(x)]}${9 - "abcdefghi".indexOf(y)}`;
  return {
    moves: nodes.slice(1).map((node) => nameOf(node.match(/^[BW]\[(.)(.)/))),
    comments: nodes.map((node) => node.match(/\d+ note \d+/)?.[0] ?? ""),
    name: sgf.match(/PB\[(.*?)\]/)?.[1] ?? "",
    lessons: cards.map(({ body }) => body).sort(),
  };
}

class Trial {
  model = new Model();
  isDown = false;
  #typed = 0;

  constructor(user, seed) {
    this.tabs = [user];
    this.user = user;
    this.seed = seed;
  }

  below(count) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * count);
  }

  /** Each differs from all others at both ends, so that no two are taken for one run of keys. */
  text(kind) {
    return `${++this.#typed} ${kind} ${this.#typed}`;
  }

  /** Returns false if the board is waiting for the server. */
  async goTo(node) {
    const { user } = this;
    const count = this.model.now.moves.length;
    await user.finds(this.isDown ? ".board" : ".board:not(.behind)");
    const isReady = () => user.page.evaluate(async () => !(await import("/js/record.js")).record.study.isBehind);
    while (!(await isReady())) if (this.isDown) return false;
    await user.page.locator(".players").click();
    await user.page.keyboard.press("End");
    for (let back = node; back < count; back++) await user.page.keyboard.press("ArrowLeft");
    await user.sees(node ? `Move ${node}:` : "Black to play", user.page.locator(".caption"));
    return true;
  }

  async comment() {
    const node = this.below(this.model.now.comments.length);
    if (!(await this.goTo(node))) return;
    await this.user.reads("Comment", this.model.now.comments[node]);
    const text = this.text("note");
    await this.user.field("Comment").fill(text);
    this.model.change(({ comments }) => (comments[node] = text));
  }

  async name() {
    const text = this.text("name");
    if (!(await this.user.field("Black's rank").count())) await this.user.unfold("About the game");
    await this.user.page.getByRole("textbox", { name: "Black", exact: true }).fill(text);
    this.model.change((state) => (state.name = text));
  }

  async move() {
    const { moves } = this.model.now;
    const free = POINTS.filter((point) => !moves.includes(point));
    if (!free.length || !(await this.goTo(moves.length))) return;
    const point = free[this.below(free.length)];
    await this.user.click(point);
    if (this.isDown) return this.user.sees("Tewari does not answer").then(() => this.user.press("Close"));
    await this.user.sees(`Move ${moves.length + 1}:`);
    this.model.change((state) => [state.moves.push(point), state.comments.push("")]);
  }

  async remove() {
    const { moves } = this.model.now;
    if (this.isDown || !moves.length || !(await this.goTo(moves.length))) return;
    await this.user.press("Remove from here");
    await this.user.lacks(`[data-stone$=" ${moves.at(-1)}"]`);
    this.model.change((state) => [state.moves.pop(), state.comments.pop()]);
  }

  /** Adds a lesson, or else types into it or drops it. */
  async lesson() {
    const { user, model } = this;
    const number = 1 + this.below(model.now.moves.length);
    if (!model.now.moves.length || !(await this.goTo(number))) return;
    const line = model.now.moves.slice(0, number).join();
    if (!(line in model.now.lessons)) {
      await user.press("Add a lesson on this move");
      model.change(({ lessons }) => (lessons[line] = ""));
    }
    const form = user.page.locator("details:has(textarea)", { hasText: `Move ${number}, ` });
    await form.evaluate((details) => (details.open = true));
    if (this.below(4)) {
      const text = this.text("lesson");
      await form.getByLabel("Lesson", { exact: true }).fill(text);
      model.change(({ lessons }) => (lessons[line] = text));
    } else {
      await form.getByRole("button", { name: "Drop this lesson" }).click();
      model.change(({ lessons }) => delete lessons[line]);
    }
  }

  async undo() {
    for (let count = 1 + this.below(3); count && this.model.at > 0; count--, this.model.at--)
      await this.user.press("Undo");
  }

  async redo() {
    if (this.model.at + 1 === this.model.states.length) return;
    await this.user.press("Redo");
    this.model.at++;
  }

  async reload() {
    if (!this.isDown) await this.user.reload();
  }

  async otherTab() {
    if (this.tabs.length < 2 && !this.isDown) this.tabs.push(await this.user.newTab("edit"));
    const stored = (tab) => tab.page.evaluate(async () => (await import("/js/record.js")).record.study.work.version);
    const version = await stored(this.user);
    this.user = this.tabs.find((tab) => tab !== this.user) ?? this.user;
    await this.user.page.bringToFront();
    // A person takes longer to change tabs than the news does.
    while ((await stored(this.user)) !== version) await this.user.drawn();
    await this.user.drawn();
  }

  async outage() {
    this.isDown = !this.isDown;
    await this.user.setOutage(this.isDown);
  }

  /** A browser drops downloads that come this fast, so the file is taken on its way there. */
  async saved() {
    const { page } = this.user;
    await page.evaluate(() => {
      window.saved = new Promise((resolve) => (URL.createObjectURL = resolve));
      HTMLAnchorElement.prototype.click = () => {};
    });
    await this.user.press("Save SGF");
    return page.evaluate(async () => (await window.saved).text());
  }

  async check(history) {
    const { lessons, ...rest } = this.model.now;
    const found = stateOf(await this.saved());
    assert.deepEqual(found, { ...rest, lessons: Object.values(lessons).sort() }, history.join(" "));
    await this.user.drawn();
    if (await this.user.count(".message p")) await this.user.press("Close");
  }
}

const ACTIONS = "comment comment name move move move remove lesson lesson undo undo redo redo reload otherTab outage";

test("nothing that is typed is lost through edits, undos, reloads, second tabs and outages", async (user) => {
  await user.visit("Edit");
  await user.fill("Board", "9");
  await user.press("Start an empty board");
  await user.finds(".board");
  const trial = new Trial(user, 7919 * (+process.env.SEED || 1));
  const actions = ACTIONS.split(" ");
  const history = [];
  while (history.length < STEPS) {
    history.push(actions[trial.below(actions.length)]);
    await trial[history.at(-1)]();
    await trial.check(history);
  }
  assert.equal(new Set(history).size, new Set(actions).size);
});
