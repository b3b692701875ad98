// The work that the browser holds besides what is open: another tab's, or what was replaced without being saved.

import { linkTo } from "../address.js";
import { h } from "../dom.js";
import { discard, isOpenHere, pieces } from "../keeping/room.js";
import { button, note, section } from "../widgets.js";
import { language, t } from "../words.js";

/** The view of each kind of work. */
const VIEWS = { record: "edit", game: "play", book: "solve" };

/** @type {import("../keeping/room.js").Piece[]} */
let unsaved = [];

export function findUnsaved() {
  unsaved = pieces().filter((piece) => piece.isUnsaved && !isOpenHere(piece));
}

/** @param {import("../keeping/room.js").Piece} piece */
function item({ id, kind, name, time }) {
  const title = t("work-title", { kind, name });
  const when = new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const remove = () => {
    if (confirm(t("work-discard-question", { title }))) discard(id);
    findUnsaved();
  };
  return h(
    "li",
    { key: id },
    h(
      "a.button.game",
      { href: linkTo(VIEWS[kind], { [kind]: id }) },
      h("bdi.name", null, title),
      h("small", null, when),
    ),
    button("✕", remove, { class: "icon", "aria-label": t("work-discard", { title }), title: t("remove") }),
  );
}

export const unsavedWork = () =>
  unsaved.length > 0 &&
  section(t("unsaved-work"), note(t("unsaved-work-note")), h("ul.games", null, unsaved.map(item)));
