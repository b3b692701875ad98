// The kinds of mistake that cost a player most.

import { ask } from "../api.js";
import { complain, redraw } from "../app.js";
import { h } from "../dom.js";
import { library } from "../library.js";
import { QUIET, button, counted, note, row, section, waiting } from "../widgets.js";
import { playerChoice } from "./library.js";

const PHASES = ["Opening", "Middle game", "Endgame"];
const TRENDS = { falling: "↘ It is getting better.", rising: "↗ It is getting worse.", unclear: "No clear change." };

/** @type {Habits | null | undefined} */
let report;

async function load() {
  await library.refresh();
  const player = library.player || library.listing?.players[0]?.name;
  report = player ? await ask("library", { do: "report", player }) : null;
}

/** @param {string} text */
const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** Bars that each have their number. @param {string} title @param {[string, number][]} rows @param {number} most */
const bars = (title, rows, most) =>
  h(
    "table.bars",
    null,
    h("caption", null, title),
    h(
      "tbody",
      null,
      rows.map(([name, loss]) =>
        h(
          "tr",
          null,
          h("th", { scope: "row" }, name),
          h(
            "td",
            null,
            h(
              "svg",
              { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true },
              h("rect", { width: loss / most, height: 1 }),
            ),
          ),
          h("td", null, loss.toFixed(1)),
        ),
      ),
    ),
  );

/** @param {Habit} habit @param {Habits} report */
function habitOf({ name, cue, count, loss, phases, periods, trend, examples }, report) {
  const most = Math.max(loss, ...periods, 0.1);
  const when = (/** @type {number} */ index) =>
    report.periods[index].from ? `From ${report.periods[index].from.slice(0, 10)}` : `Period ${index + 1}`;
  return section(
    capital(name),
    h(
      "p.prose",
      null,
      `${counted(count, "time")}, for ${loss.toFixed(1)} points a game. `,
      periods.length > 0 && TRENDS[trend],
    ),
    cue && h("p.cue", null, `Next time: ${cue}.`),
    h(
      "div.charts",
      null,
      bars(
        "By phase",
        phases.map((loss, index) => [PHASES[index], loss]),
        most,
      ),
      periods.length > 0 &&
        bars(
          "Over time",
          periods.map((loss, index) => [when(index), loss]),
          most,
        ),
    ),
    h(
      "ul.examples",
      null,
      examples.map(({ game, number, opponent, date, text }) =>
        h(
          "li",
          null,
          button(text, () => library.open(game, number), QUIET),
          " ",
          h("small", null, [opponent && `against ${opponent}`, date].filter(Boolean).join(", ")),
        ),
      ),
    ),
  );
}

/** @type {Page} */
export const habits = {
  title: "Habits",
  enter() {
    report = undefined;
    load().catch(complain).then(redraw);
  },
  draw() {
    const own = report;
    return h(
      "div.column",
      null,
      h("h1", null, own ? `${own.player}'s habits` : "Habits"),
      row(
        playerChoice(false, load),
        h("a.button", { href: "#drill" }, "Drills"),
        h("a.button", { href: "#start" }, "Library"),
      ),
      own === undefined
        ? waiting("Counting…")
        : h("p.lead", null, own?.text ?? "The library has no games with a player's name yet."),
      own && [
        own.unreviewed > 0 && note(`Not counted yet: ${counted(own.unreviewed, "game")} without a review.`),
        own.habits.length > 0 &&
          section(
            own.enough ? "What costs most" : "So far",
            bars(
              "Points lost a game",
              own.habits.map(({ name, loss }) => [capital(name), loss]),
              own.habits[0].loss || 1,
            ),
          ),
        own.habits.map((habit) => habitOf(habit, own)),
      ],
    );
  },
};
