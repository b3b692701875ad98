// The lessons' positions as problems on paper.

import { complain } from "../app.js";
import { board } from "../board.js";
import { h } from "../dom.js";
import { record } from "../record.js";
import { PRIMARY, button, note, row } from "../widgets.js";

/** @type {Page} */
export const sheet = {
  title: "Problem sheet",
  enter() {
    const { study } = record;
    const last = study?.view.main.at(-1);
    if (last !== undefined && !study?.view.path.includes(last)) study?.goto(last).catch(complain);
  },
  draw() {
    const { study, handout } = record;
    if (!study || !handout?.cards.length) return h("div.column", null, note("There are no lessons to print."));
    const { layout, frames, path, main } = study.view;
    const problem = (/** @type {Card} */ card, /** @type {number} */ index) => {
      const frame = frames[path.indexOf(main[card.number - 1]) - 1];
      return (
        frame &&
        h(
          "figure",
          null,
          board(
            layout,
            { ...frame, marks: [], labels: [] },
            { marked: card.stones },
            { "aria-label": `Problem ${index + 1}` },
          ),
          h("figcaption", null, h("strong", null, `${index + 1}. `), card.task),
        )
      );
    };
    return h(
      "div.column.sheet",
      null,
      row(
        button("Print", () => print(), PRIMARY),
        h("a.button", { href: "#review" }, "Back to the review"),
      ),
      h("h1", null, "Problems from your game"),
      h("p.comment", null, handout.heading),
      h("div.figures", null, handout.cards.map(problem)),
      h(
        "div.answers",
        null,
        h("h2", null, "Answers"),
        h(
          "ol",
          null,
          handout.cards.map(({ best, played, body }) =>
            h("li.prose", null, best !== played && h("strong", null, `${best}. `), body),
          ),
        ),
      ),
    );
  },
};
