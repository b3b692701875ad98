// The count of a record's position.

import { COUNTING_TOOLS, Counting } from "../counting.js";
import { h } from "../dom.js";
import { record } from "../record.js";
import { players, stage } from "../stage.js";
import { button, note, row, section, tools } from "../widgets.js";
import { opener } from "./start.js";

/** @type {Record<string, string>} */
const HELP = {
  rule: "Click a group to change whether it is dead.",
  why: "Click a stone to see why it lives or dies, or a point to see whose it is.",
  play: "Play moves for both sides. They are counted, and are not added to the record.",
};

/** @type {Counting | null} */
let counting = null;
let tool = "rule";

/** @type {Page} */
export const score = {
  title: "Score",
  study: () => record.study,
  enter: () => record.study?.goto(record.study.view.path.at(-1) ?? 0),
  leave() {
    counting?.stop();
    counting = null;
  },
  draw() {
    const { study } = record;
    if (!study) return h("div.column", null, opener("Score a game"));
    if (!["go", "party"].includes(study.view.kind))
      return stage(study, {}, players(study), note("This game has no count."));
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
          "On the board",
          row(
            tools("What a click does", tool, [...COUNTING_TOOLS, ["play", "Play on"]], (chosen) => (tool = chosen)),
            isPlaying && button("Pass", () => playOn("pass")),
          ),
          note(HELP[tool]),
        ),
      own.draw(),
    );
  },
};
