// The page's labels, from the server's catalogue of Fluent messages.

/** @type {{language: string, messages: Record<string, Message>}} */
const catalogue = await (await fetch("words.json")).json();
const plurals = new Intl.PluralRules(catalogue.language);

export const { language } = catalogue;

/** The message with this id, with its placeholders filled.
 * @param {string} id @param {Record<string, string | number>} values */
export function t(id, values = {}) {
  let message = catalogue.messages[id] ?? id;
  while (typeof message !== "string") {
    const { by, cases, otherwise } = message;
    const value = values[by];
    const keys = typeof value === "number" ? [String(value), plurals.select(value)] : [value];
    message = cases[keys.find((key) => Object.hasOwn(cases, key)) ?? otherwise];
  }
  return message.replace(/\{([\w-]+)\}/g, (_, name) => String(values[name]));
}
