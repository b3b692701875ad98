// Controls and small pieces that several views use.

import { act } from "./app.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @type {Record<string, string>} */
export const COLORS = Object.fromEntries([..."BWRGYV"].map((color) => [color, t("color", { color })]));

/** The options of a choice, each with its words. @param {string[]} ids @param {(id: string) => string} words
 * @returns {[string, string][]} */
export const optionsOf = (ids, words) => ids.map((id) => [id, words(id)]);

export const RULES = optionsOf(
  ["chinese", "japanese", "aga", "new-zealand", "chinese-ogs", "tromp-taylor", "stone-scoring", "tang", "qing"],
  (rules) => t("rule-set", { rules }),
);

export const LEVELS = optionsOf(
  Array.from({ length: 10 }, (_, index) => `${index + 1}`),
  (level) => t("level-option", { level }),
);

/** @param {Child} label @param {() => unknown} action @param {Record<string, any>} [props] */
export const button = (label, action, props) =>
  h("button", { type: "button", onclick: act(() => action()), ...props }, label);

export const PRIMARY = { class: "primary" };
export const QUIET = { class: "quiet" };

/** @param {...Child} children */
export const row = (...children) => h("div.row", null, children);

/** @param {string} title @param {...Child} children */
export const section = (title, ...children) =>
  h("section", { "aria-label": title, key: title }, h("h2", null, title), children);

/** A section that answers what the user has just done. @param {string} title @param {...Child} children */
export function response(title, ...children) {
  const { props, ...node } = section(title, children);
  return { ...node, props: { ...props, "data-reveal": true } };
}

/** @param {string} title @param {...Child} children */
export const folded = (title, ...children) => h("details", { key: title }, h("summary", null, title), children);

/** @param {string} text */
export const waiting = (text) => h("p.waiting", { role: "status" }, text);

/** @param {...Child} children */
export const note = (...children) => h("p.note", null, children);

/** @param {string} color */
export const stone = (color) => h(`span.chip.${color}`, { "aria-hidden": true }, "BW".includes(color) ? "" : color);

/** A result that does not rest on its colour. @param {boolean} isRight @param {...Child} children */
export const verdict = (isRight, ...children) =>
  h(
    "div.verdict",
    { class: isRight ? "right" : "wrong", role: "status", "data-reveal": true },
    h("strong", null, isRight ? t("verdict-right") : t("verdict-wrong")),
    children,
  );

/** @param {(value: string) => unknown} change */
const withValue = (change) => act((/** @type {any} */ event) => change(event.target.value));

/** @param {string} label @param {VNode} control */
const labelled = (label, control) => h("label.field", { key: label }, h("span", null, label), control);

/** @param {string} label @param {string | number} value @param {(value: string) => unknown} change
 * @param {Record<string, any>} [props] */
export const field = (label, value, change, props) =>
  labelled(label, h("input", { value: String(value), onchange: withValue(change), ...props }));

/** A field whose every key counts at once. @param {string} label @param {string} value
 * @param {(value: string) => unknown} change */
export const typedField = (label, value, change) => labelled(label, h("input", { value, oninput: withValue(change) }));

/** @param {string} label @param {string} value @param {(value: string) => unknown} change */
export const textBox = (label, value, change, rows = 3) =>
  labelled(label, h("textarea", { value, rows, "aria-label": label, oninput: withValue(change) }));

/** @param {string} label @param {string | number} value @param {[string, string][]} options
 * @param {(value: string) => unknown} change */
export const choice = (label, value, options, change) =>
  labelled(
    label,
    h(
      "select",
      // A select remembers a place and not a value, so other options need another select.
      { key: `${options.map(([own]) => own)}`, value: String(value), "aria-label": label, onchange: withValue(change) },
      options.map(([value, text]) => h("option", { value }, text)),
    ),
  );

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export const check = (label, checked, change) =>
  h("label.check", null, h("input", { type: "checkbox", checked, onchange: act(() => change(!checked)) }), label);

/** Buttons of which one is down. @param {string} label @param {string} value @param {[string, Child][]} options
 * @param {(value: string) => unknown} change */
export const tools = (label, value, options, change) =>
  h(
    "div.tools",
    { role: "group", "aria-label": label },
    options.map(([own, text]) => button(text, () => change(own), { "aria-pressed": own === value })),
  );

/** @param {string} label @param {(...files: File[]) => unknown} take @param {Record<string, any>} [props] */
export const fileButton = (label, take, props, multiple = false) =>
  h(
    "label.button",
    props,
    label,
    h("input.unseen", {
      type: "file",
      multiple,
      onchange: act(async (/** @type {any} */ { target }) => {
        try {
          if (target.files[0]) await take(...target.files);
        } finally {
          target.value = "";
        }
      }),
    }),
  );

/** Rows under a row of titles, each with a title of its own. @param {string} label @param {Child[][]} rows */
export const table = (label, [titles, ...rows], props = {}) =>
  h(
    "table",
    { "aria-label": label, ...props },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        titles.map((title) => h("th", { scope: "col" }, title)),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map(([title, ...cells]) =>
        h(
          "tr",
          null,
          h("th", { scope: "row" }, title),
          cells.map((cell) => h("td", null, cell)),
        ),
      ),
    ),
  );

/** @param {string} name @param {string} text */
export function download(name, text) {
  const link = document.createElement("a");
  [link.href, link.download] = [URL.createObjectURL(new Blob([text], { type: "application/octet-stream" })), name];
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
