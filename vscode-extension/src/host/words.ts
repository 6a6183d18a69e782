/** A line of words with quotes, as a shell takes them, but with no expansion and no escapes. */

const WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;

/** Undefined if a quote is left open. */
export function splitWords(line: string): string[] | undefined {
  if (line.replace(WORD, "").trim()) return undefined;
  return (line.match(WORD) ?? []).map((word) => word.replace(QUOTED, "$1$2"));
}

export function joinWords(words: string[]): string {
  const quoted = (word: string) => `"${word.replaceAll('"', `"'"'"`)}"`;
  return words.map((word) => (/^[^\s"']+$/.test(word) ? word : quoted(word))).join(" ");
}
