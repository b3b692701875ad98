// Reads and changes the texts in SGF that the server has written, so that typing needs no server.
// Nodes go by their places in the file, as they do everywhere in the page.

/** The facts about a game that are only text. */
export const FACTS = ["PB", "BR", "PW", "WR", "KM", "RU", "RE", "DT", "GN"];

/** A property, with its values still escaped, and where it stands in the file.
 * @typedef {{name: string, values: string[], start: number, end: number}} Property */
/**
 * @typedef {object} Parsed
 * @property {{properties: Property[], end: number}[]} nodes
 * @property {number} mainLength The main line's nodes, which come first.
 * @property {string} whole The same for two files that differ only in their line breaks.
 * @property {string} uncommented The same for two that differ in their comments too.
 * @property {string} shape The same for two that differ in their facts too.
 */

/** The page reads a few files again and again: the record, the game and the problem. */
const MOST_PARSED = 6;
/** @type {Map<string, Parsed>} */
const parsed = new Map();

/** Where the value that opens here closes. @param {string} sgf @param {number} at */
function closingBracket(sgf, at) {
  while (at < sgf.length && sgf[at] !== "]") at += sgf[at] === "\\" ? 2 : 1;
  return at;
}

/** @param {string} sgf @param {string} name @param {number} start @returns {Property} */
function propertyAt(sgf, name, start) {
  const values = [];
  let end = start + name.length;
  while (sgf[end] === "[") {
    const closing = closingBracket(sgf, end);
    values.push(sgf.slice(end + 1, closing));
    end = closing + 1;
  }
  return { name, values, start, end };
}

/** @param {string} sgf */
function scan(sgf) {
  /** @type {Parsed} */
  const file = { nodes: [], mainLength: 0, whole: "", uncommented: "", shape: "" };
  const tokens = /[();]|\w+/g;
  for (let match; (match = tokens.exec(sgf));) {
    const [name] = match;
    if (name === ";") file.nodes.push({ properties: [], end: tokens.lastIndex });
    else if (name === ")") file.mainLength ||= file.nodes.length;
    else if (name !== "(") {
      const property = propertyAt(sgf, name, match.index);
      const node = file.nodes[file.nodes.length - 1];
      node.properties.push(property);
      node.end = tokens.lastIndex = property.end;
    }
    const token = sgf.slice(match.index, tokens.lastIndex);
    file.whole += token;
    if (name !== "C") file.uncommented += token;
    if (name !== "C" && !FACTS.includes(name)) file.shape += token;
  }
  return file;
}

/** @param {string} sgf */
export function parse(sgf) {
  const file = parsed.get(sgf) ?? scan(sgf);
  parsed.delete(sgf);
  parsed.set(sgf, file);
  if (parsed.size > MOST_PARSED) parsed.delete([...parsed.keys()][0]);
  return file;
}

/** @param {string} value */
const unescape = (value) => value.replace(/\r\n|\n\r|\r/g, "\n").replace(/\\\n|\\([^])/g, "$1");

/** @param {string} sgf @param {number} node @param {string} name */
const named = (sgf, node, name) => parse(sgf).nodes[node]?.properties.filter((own) => own.name === name) ?? [];

/** All of a node's text under a name. @param {string} sgf @param {number} node @param {string} name */
export const textOf = (sgf, node, name) =>
  named(sgf, node, name)
    .flatMap(({ values }) => values.map(unescape))
    .join("\n");

/** The file with that text replaced. With none, the property goes.
 * @param {string} sgf @param {number} node @param {string} name @param {string} text */
export function withText(sgf, node, name, text) {
  const old = named(sgf, node, name);
  const at = old[0]?.start ?? parse(sgf).nodes[node].end;
  const rest = old.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), sgf);
  const property = text && `${name}[${text.replace(/[\\\]]/g, "\\$&")}]`;
  return rest.slice(0, at) + property + rest.slice(at);
}

/** A fact may stand on any node of the main line. @param {string} sgf @param {string} name */
function nodesWithFact(sgf, name) {
  const { nodes, mainLength } = parse(sgf);
  const has = (/** @type {number} */ node) => nodes[node].properties.some((own) => own.name === name);
  return [...Array(mainLength).keys()].filter(has);
}

/** As one line, which cannot turn the text around it. @param {string} sgf @param {string} name */
export function factOf(sgf, name) {
  const [property] = named(sgf, nodesWithFact(sgf, name)[0], name);
  return unescape(property?.values[0] ?? "").replace(/[\n\u202a-\u202e\u2066-\u2069]/g, " ");
}

/** @param {string} sgf @param {Record<string, string>} facts */
export function withFacts(sgf, facts) {
  for (const [name, text] of Object.entries(facts)) {
    const [first = 0, ...others] = nodesWithFact(sgf, name);
    for (const node of others) sgf = withText(sgf, node, name, "");
    sgf = withText(sgf, first, name, text);
  }
  return sgf;
}
