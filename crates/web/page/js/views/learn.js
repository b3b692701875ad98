// The beginner's course.

import { ask } from "../api.js";
import { act, complain, redraw } from "../app.js";
import { h } from "../dom.js";
import { Duel, marksOf } from "../duel.js";
import { stage } from "../stage.js";
import { prefer, settings } from "../store.js";
import { Study } from "../study.js";
import { PRIMARY, QUIET, button, note, row, section, table, verdict, waiting } from "../widgets.js";
import { playFirstCapture } from "./new-game.js";

/** @type {Step[]} */
let steps = [];
/** @type {{step: Step, study: Study, duel: Duel | null, guess: string, isRight: boolean | null, isHinted: boolean} | null} */
let now = null;

const isLearnt = (/** @type {Step} */ { title }) => settings.learnt.includes(title);

/** @param {Step | undefined} step */
async function open(step) {
  now?.duel?.job.cancel();
  if (!step) return void (now = null);
  const study = await Study.open(step.sgf, step.node);
  now = {
    step,
    study,
    duel: step.stake && new Duel(study, { proof: step.stake }),
    guess: "",
    isRight: null,
    isHinted: false,
  };
}

/** @param {Step} step */
const pass = (step) => isLearnt(step) || prefer({ learnt: [...settings.learnt, step.title] });

/** @param {string} chapter */
const stepsOf = (chapter) =>
  h(
    "div.row.steps",
    null,
    steps
      .filter((step) => step.chapter === chapter)
      .map((step, index) =>
        button(isLearnt(step) ? "✓" : index + 1, () => open(step), {
          class: isLearnt(step) && "learnt",
          title: step.title,
          "aria-label": step.title + (isLearnt(step) ? " (done)" : ""),
          "aria-pressed": step === now?.step,
        }),
      ),
  );

function contents() {
  const next = steps.find((step) => !isLearnt(step));
  return h(
    "div.column.narrow",
    null,
    h("h1", null, "Learn Go"),
    h(
      "p.lead",
      null,
      "Two players take turns to put a stone where lines cross. Stones never move, but one that is surrounded is captured. That is enough to begin.",
    ),
    h(
      "div.form",
      null,
      section(
        "First, a game",
        note("In first-capture Go, whoever takes a stone wins. A game lasts a minute or two."),
        row(button("Play first-capture Go", () => playFirstCapture(1), settings.learnt.length ? {} : PRIMARY)),
      ),
      section(
        "Then, small steps",
        h(
          "div.chapters",
          null,
          [...new Set(steps.map(({ chapter }) => chapter))].map((chapter) => [
            h("h3", null, chapter),
            stepsOf(chapter),
          ]),
        ),
        row(
          next
            ? button(settings.learnt.length ? `Go on: ${next.title}` : "Begin", () => open(next), PRIMARY)
            : h("a.button.primary", { href: "#new" }, "All done: play a real game"),
          note(`${steps.filter(isLearnt).length} of ${steps.length} done`),
        ),
      ),
    ),
  );
}

/** @param {NonNullable<typeof now>} own */
function counting(own) {
  const submit = act(() => {
    own.isRight = own.guess.trim() !== "" && Number(own.guess.replace(",", ".")) === own.step.count?.number;
    if (own.isRight) pass(own.step);
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return [
    h(
      "form.row",
      { onsubmit, key: own.step.title },
      h(
        "label.field",
        null,
        h("span", null, "Points"),
        h("input", {
          inputmode: "decimal",
          size: 6,
          oninput: (/** @type {any} */ event) => (own.guess = event.target.value),
        }),
      ),
      h("button", null, "Check"),
    ),
    own.isRight !== null && verdict(own.isRight, !own.isRight && note("Count once more.")),
    own.isRight && own.step.count && table("Ledger", own.step.count.ledger, { class: "ledger" }),
  ];
}

/** @type {Page} */
export const learn = {
  title: "Learn",
  enter() {
    now = null;
    if (!steps.length)
      ask("course")
        .then((all) => (steps = all), complain)
        .then(redraw);
  },
  draw() {
    const own = now;
    if (!own) return steps.length ? contents() : waiting("Loading…");
    const { step, study, duel, isHinted } = own;
    const isDone = own.isRight || duel?.reply?.standing === "solved";
    const play = async (/** @type {string} */ point) => {
      await duel?.play(point);
      if (duel?.reply?.standing === "solved") pass(step);
    };
    /** @type {Overlay} */
    const overlay = step.count
      ? isDone || isHinted
        ? step.count
        : {}
      : {
          marked: marksOf(study),
          suggestions: isHinted && !study.side?.at ? step.answer.map((point) => [point, "?", ""]) : [],
        };
    const hint = async () => {
      own.isHinted = true;
      await duel?.back(Infinity);
    };
    const next = steps[steps.indexOf(step) + 1];
    return stage(
      study,
      { onPoint: duel ? play : undefined, ghost: duel?.isOpen ? "B" : null, overlay, isFixed: true },
      section(
        step.chapter,
        stepsOf(step.chapter),
        h("h1", null, step.title),
        h("p.prose", null, step.text),
        h("div", null, duel ? duel.draw() : counting(own)),
        isDone && h("p.cue", null, step.moral),
        h(
          "div.row.foot",
          null,
          button(next ? "Next" : "Finish", () => open(next), isDone ? PRIMARY : {}),
          !isDone && button("Hint", hint),
          button("All steps", () => open(undefined), QUIET),
        ),
      ),
    );
  },
};
