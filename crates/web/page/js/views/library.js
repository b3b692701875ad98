// The library's games, by player, and the ways to bring more in.

import { go, linkTo } from "../address.js";
import { ask } from "../api.js";
import { h } from "../dom.js";
import { PAGEFUL, library } from "../library.js";
import {
  COLORS,
  PRIMARY,
  QUIET,
  button,
  choice,
  field,
  fileButton,
  folded,
  note,
  optionsOf,
  row,
  section,
} from "../widgets.js";
import { t } from "../words.js";

const ALL = "1000000";
const AMOUNTS = optionsOf(["20", "100", ALL], (count) =>
  count === ALL ? t("all-games") : t("latest-games", { count }),
);

const SERVERS = optionsOf(["ogs", "fox"], (server) => t("server-name", { server }));

const account = { server: "ogs", name: "" };
let amount = "20";

/** @param {object} request */
async function run(request) {
  await ask("library", request);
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
    choice(
      t("player"),
      library.player,
      hasAll || !library.player ? [...players, ["", t("everybody")]] : players,
      change,
    )
  );
}

/** @param {ServerAccount} known */
function remembered(known) {
  const name = t("account-name", known);
  const forget = () => run({ do: "forget", account: known });
  return row(note(name), button(t("forget"), forget, { ...QUIET, "aria-label": t("forget-account", { name }) }));
}

function adding() {
  const accounts = library.listing?.accounts ?? [];
  const { progress, fetching } = library;
  if (progress) {
    return h(
      "div.row.progress",
      null,
      h("span", null, progress[1] ? t("adding", { number: progress[0] + 1, count: progress[1] }) : t("asking-server")),
      h("progress", { value: progress[0] / (progress[1] || 1), "aria-label": t("import") }),
      fetching.isRunning && button(t("stop"), () => fetching.cancel()),
    );
  }
  return h(
    "div.adding",
    null,
    fileButton(t("add-files"), (...files) => library.add(files), {}, true),
    accounts.length > 0 && button(t("fetch-new-games"), () => library.update()),
    folded(
      t("add-from-server"),
      row(
        choice(t("server"), account.server, SERVERS, (server) => (account.server = server)),
        field(t("name-on-server"), account.name, (name) => (account.name = name)),
        choice(t("games"), amount, AMOUNTS, (chosen) => (amount = chosen)),
        button(t("fetch-games"), () => library.addFrom(account, +amount)),
      ),
      accounts.map(remembered),
    ),
  );
}

/** @param {Listed} game @param {Listing} listing */
function entry({ id, black, white, date, result, board, moves, lessons }, { current, failures }) {
  const title = `${black || COLORS.B} – ${white || COLORS.W}`;
  const failure = failures.find(([failed]) => failed === id)?.[1];
  const state =
    lessons !== null
      ? t("lesson-count", { count: lessons })
      : current?.[0] === id
        ? t("reviewing", { percent: Math.round(100 * current[1]) })
        : failure
          ? t("not-reviewed", { cause: failure })
          : t("waits-for-review");
  const remove = () => confirm(t("remove-game-question", { title })) && run({ do: "remove", id });
  return h(
    "li",
    { key: id },
    button(
      [
        h("bdi.name", null, title),
        h("small", null, [date, board, t("move-count", { count: moves }), result].filter(Boolean).join(" · ")),
        h("span.state", null, state),
      ],
      () => go("review", { game: id }),
      { class: "game" },
    ),
    button("✕", remove, { class: "icon", "aria-label": t("remove-game", { title }), title: t("remove") }),
  );
}

export const hasGames = () =>
  !!library.listing && library.listing.count + library.listing.players.length + library.search.length > 0;

export function shelf() {
  const { listing, fault } = library;
  if (!listing || !hasGames()) {
    return section(
      t("your-library"),
      fault
        ? note(fault)
        : [
            h("p", null, t("library-offer")),
            adding(),
            row(h("a.button", { href: linkTo("drill") }, t("drills-link", { count: listing?.due ?? 0 }))),
          ],
    );
  }
  const { games, count, due, waiting, paused, renewal, of_others } = listing;
  const find = (/** @type {any} */ event) => {
    library.search = event.target.value;
    library.refresh();
  };
  const more = () => {
    library.most += 10 * PAGEFUL;
    return library.refresh();
  };
  return section(
    t("your-library"),
    row(
      playerChoice(true),
      h("a.button", { href: linkTo("habits") }, t("habits")),
      h("a.button", { href: linkTo("drill"), ...(due > 0 && PRIMARY) }, t("drills-link", { count: due })),
      h(
        "label.field.find",
        null,
        h("span", null, t("find")),
        h("input", { type: "search", value: library.search, placeholder: t("find-example"), oninput: find }),
      ),
    ),
    adding(),
    fault && note(fault),
    waiting > 0 &&
      row(
        note(t("games-waiting", { count: waiting, state: paused ? "paused" : "running" })),
        button(paused ? t("go-on") : t("pause"), () => run({ do: "pause", paused: !paused }), QUIET),
      ),
    renewal &&
      row(
        note(renewal.text),
        button(renewal.action, () => run({ do: "renew" }), QUIET),
      ),
    of_others > 0 &&
      row(
        note(t("games-of-others", { count: of_others })),
        button(t("show-everybody"), () => library.choose(""), QUIET),
      ),
    h(
      "ul.games",
      null,
      games.map((game) => entry(game, listing)),
    ),
    !count && note(t("no-game-fits")),
    count > games.length &&
      row(note(t("games-shown", { shown: games.length, count })), button(t("show-more"), more, QUIET)),
  );
}
