// The library's games, by player, and the ways to bring more in.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { PAGEFUL, library } from "../library.js";
import { PRIMARY, QUIET, button, choice, counted, field, fileButton, folded, note, row, section } from "../widgets.js";

/** @type {[string, string][]} */
const AMOUNTS = [
  ["20", "The latest 20"],
  ["100", "The latest 100"],
  ["1000000", "All"],
];

let [ogsName, amount] = ["", "20"];

/** @param {object} errand */
async function run(errand) {
  await ask("library", errand);
  await library.refresh();
}

/** The choice of whose games, habits or drills. @param {boolean} hasAll @param {() => unknown} [then] */
export function playerChoice(hasAll, then) {
  /** @type {[string, string][]} */
  const players = library.listing?.players.map(({ name, games }) => [name, `${name} (${games})`]) ?? [];
  const change = async (/** @type {string} */ name) => {
    await library.choose(name);
    await then?.();
  };
  return (
    players.length > 0 &&
    choice("Player", library.player, hasAll || !library.player ? [...players, ["", "Everybody"]] : players, change)
  );
}

function adding() {
  const { progress, fetching } = library;
  if (progress) {
    return h(
      "div.row.progress",
      null,
      h("span", null, progress[1] ? `Adding ${progress[0] + 1} of ${progress[1]}…` : "Asking OGS…"),
      h("progress", { value: progress[0] / (progress[1] || 1), "aria-label": "Import" }),
      fetching.isRunning && button("Stop", () => fetching.cancel()),
    );
  }
  return h(
    "div.adding",
    null,
    fileButton("Add files", (...files) => library.add(files), {}, true),
    folded(
      "Add from OGS",
      row(
        field("Name on OGS", ogsName, (name) => (ogsName = name)),
        choice("Games", amount, AMOUNTS, (chosen) => (amount = chosen)),
        button("Fetch the games", () => library.addFromOgs(ogsName, +amount)),
      ),
    ),
  );
}

/** @param {Listed} game @param {Listing} listing */
function entry({ id, black, white, date, result, board, moves, lessons }, { current, failures }) {
  const title = `${black || "Black"} – ${white || "White"}`;
  const failure = failures.find(([failed]) => failed === id)?.[1];
  const state =
    lessons !== null
      ? counted(lessons, "lesson")
      : current?.[0] === id
        ? `Reviewing… ${Math.round(100 * current[1])}%`
        : failure
          ? `Not reviewed: ${failure}`
          : "Waits for its review";
  const remove = () =>
    confirm(`Remove ${title} from the library, with its review and drills?`) && run({ do: "remove", id });
  return h(
    "li",
    { key: id },
    button(
      [
        h("bdi.name", null, title),
        h("small", null, [date, board, counted(moves, "move"), result].filter(Boolean).join(" · ")),
        h("span.state", null, state),
      ],
      () => library.open(id),
      { class: "game" },
    ),
    button("✕", remove, { class: "icon", "aria-label": `Remove ${title}`, title: "Remove" }),
  );
}

export const hasGames = () =>
  !!library.listing && library.listing.count + library.listing.players.length + library.search.length > 0;

export function shelf() {
  const { listing, fault } = library;
  if (!listing || !hasGames()) {
    return section(
      "Your library",
      fault
        ? note(fault)
        : [
            h(
              "p",
              null,
              "Add your games, and Tewari reviews them by itself, finds the mistakes that you keep making, and brings them back as drills.",
            ),
            adding(),
            row(h("a.button", { href: "#drill" }, listing?.due ? `Drills: ${listing.due} due` : "Drills")),
          ],
    );
  }
  const { games, count, due, waiting, paused, renewal } = listing;
  const find = (/** @type {any} */ event) => {
    library.search = event.target.value;
    library.refresh();
  };
  const more = () => {
    library.most += 10 * PAGEFUL;
    return library.refresh();
  };
  return section(
    "Your library",
    row(
      playerChoice(true),
      h("a.button", { href: "#habits" }, "Habits"),
      h("a.button", { href: "#drill", ...(due > 0 && PRIMARY) }, due ? `Drills: ${due} due` : "Drills"),
      h(
        "label.field.find",
        null,
        h("span", null, "Find"),
        h("input", { type: "search", value: library.search, placeholder: "a name or a date", oninput: find }),
      ),
    ),
    adding(),
    fault && note(fault),
    waiting > 0 &&
      row(
        note(`${counted(waiting, "game")} to review${paused ? "." : ", in the background."}`),
        button(paused ? "Go on" : "Pause", () => run({ do: "pause", paused: !paused }), QUIET),
      ),
    renewal &&
      row(
        note(renewal.text),
        button(renewal.action, () => run({ do: "renew" }), QUIET),
      ),
    h(
      "ul.games",
      null,
      games.map((game) => entry(game, listing)),
    ),
    !count && note("No game fits."),
    count > games.length && row(note(`${games.length} of ${count} games.`), button("Show more", more, QUIET)),
  );
}
