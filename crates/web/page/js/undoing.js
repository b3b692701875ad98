// Undo and redo, wherever a piece of work is changed.

import { button } from "./widgets.js";
import { t } from "./words.js";

/** @typedef {import("./study.js").Study} Study */

/** @param {Study} study @param {boolean} isBackwards */
export async function retrace(study, isBackwards) {
  await study.idle();
  if (isBackwards) study.work.undo();
  else study.work.redo();
}

/** @param {Study} study */
export const undoButtons = (study) => [
  button(t("undo"), () => retrace(study, true), { disabled: !study.work.canUndo }),
  button(t("redo"), () => retrace(study, false), { disabled: !study.work.canRedo }),
];
