// The count of a record's position.

import { COUNTING_TOOLS, Counting } from "../counting.js";
import { h } from "../dom.js";
import { openFiles } from "../opening.js";
import { record } from "../record.js";
import { players, stage } from "../stage.js";
import { undoButtons } from "../undoing.js";
import { button, note, row, section, tools } from "../widgets.js";
import { t } from "../words.js";
import { opener } from "./start.js";

/** @type {Counting | null} */
let counting = null;
let tool = "rule";

/** @type {Page} */
export const score = {
  title: t("score"),
  edited: () => record.study,
  address: () => record.address,
  receive: (files) => openFiles(files, "score"),
  async enter(place) {
    await record.visit(place);
    if (!place.has("node")) await record.study?.goto(record.study.view.path.at(-1) ?? 0);
  },
  leave() {
    counting?.stop();
    counting = null;
  },
  draw() {
    const { study } = record;
    if (!study) return h("div.column", null, opener(t("score-a-game"), "score"));
    if (!["go", "party"].includes(study.view.kind)) return stage(study, {}, players(study), note(t("no-count")));
    if (counting?.study !== study) counting?.stop();
    const own = (counting = counting?.study === study ? counting : new Counting(study));
    own.follow();
    const playOn = (/** @type {string} */ point) => study.try([...study.place.line, [study.frame.turn, point]]);
    const isPlaying = tool === "play" || study.view.kind === "party";
    return stage(
      study,
      {
        onPoint: (point) => (isPlaying ? playOn(point) : own.use(tool, point)),
        ghost: isPlaying ? undefined : null,
        overlay: own.overlay,
      },
      players(study),
      study.view.kind === "go" &&
        section(
          t("on-the-board"),
          row(
            tools(t("click-tools"), tool, [...COUNTING_TOOLS, ["play", t("play-on")]], (chosen) => (tool = chosen)),
            isPlaying && button(t("pass"), () => playOn("pass")),
          ),
          note(t("counting-help", { tool })),
          (study.work.canUndo || study.work.canRedo) && row(undoButtons(study)),
        ),
      own.draw(),
      own.drawRecorded(),
    );
  },
};
