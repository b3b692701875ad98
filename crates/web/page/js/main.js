// The frame of the page: its views, its messages, and the keys and drops that work everywhere.

import { act, app, complain, go, redraw } from "./app.js";
import { palette } from "./board.js";
import { h, render } from "./dom.js";
import { game } from "./game.js";
import { library } from "./library.js";
import { openRecord, pasted } from "./opening.js";
import { record } from "./record.js";
import { walk } from "./stage.js";
import { prefer, settings } from "./store.js";
import { addProblems, drill } from "./views/drill.js";
import { edit } from "./views/edit.js";
import { habits } from "./views/habits.js";
import { learn } from "./views/learn.js";
import { newGame } from "./views/new-game.js";
import { play } from "./views/play.js";
import { review } from "./views/review.js";
import { score } from "./views/score.js";
import { sheet } from "./views/sheet.js";
import { openProblems, restoreProblem, solve } from "./views/solve.js";
import { start } from "./views/start.js";
import { button } from "./widgets.js";

/** @type {Record<string, Page>} */
const PAGES = { start, review, play, new: newGame, learn, solve, score, edit, sheet, habits, drill };
const TABS = ["start", "review", "play", "learn", "solve", "score", "edit"];
const THEMES = ["auto", "light", "dark"];

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
let page = start;

function frame() {
  const { message } = app;
  const next = THEMES[(THEMES.indexOf(settings.theme) + 1) % THEMES.length];
  return [
    h(
      "header.bar",
      null,
      h(
        "a.brand",
        { href: "#start", "aria-label": "Tewari: start" },
        h("img", { src: "icon.svg", alt: "" }),
        h("span", null, "Tewari"),
      ),
      h(
        "nav",
        null,
        TABS.map((route) =>
          h(
            "a",
            { href: `#${route}`, "aria-current": PAGES[route].title === page.title ? "page" : null },
            PAGES[route].title,
          ),
        ),
      ),
      button(["◐ ", h("span", null, settings.theme)], () => prefer({ theme: next }), {
        class: "quiet theme",
        "aria-label": `Theme: ${settings.theme}`,
        title: `Change to ${next}`,
      }),
    ),
    h("main", { key: location.hash }, page.draw()),
    h(
      "div.message",
      { role: "alert", class: message?.isError && "error" },
      message && [h("p", null, message.text), button("Close", () => {})],
    ),
    palette(),
  ];
}

function route() {
  page.leave?.();
  const name = location.hash.slice(1);
  page = Object.hasOwn(PAGES, name) ? PAGES[name] : start;
  page.enter?.();
  document.title = page === start ? "Tewari" : `${page.title} · Tewari`;
  scrollTo(0, 0);
  redraw();
}

/** @param {Event} event */
const isTyping = ({ target }) =>
  target instanceof Element && target.matches("textarea, select, input:not([type=checkbox], [type=file])");
const receive = act((/** @type {File[]} */ ...files) => {
  if (files.length === 1) return (page === solve ? openProblems : page === drill ? addProblems : openRecord)(files[0]);
  go("start");
  return library.add(files);
});

addEventListener("keydown", (event) => {
  const study = page.study?.();
  if (study && !event.defaultPrevented && !isTyping(event) && !event.altKey && !event.ctrlKey && !event.metaKey)
    walk(study, event);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length || !isTyping(event)) event.preventDefault();
  if (files.length) receive(...files);
});
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  const file = event.clipboardData?.files[0] ?? (text && pasted(text));
  if (file && !isTyping(event)) receive(file);
});

document.documentElement.dataset.theme = settings.theme;
await Promise.all([record.restore(), game.restore(), restoreProblem()].map((restored) => restored.catch(complain)));
app.draw = () => {
  document.documentElement.dataset.theme = settings.theme;
  render(root, frame());
};
addEventListener("hashchange", route);
route();
