/** A term on one line. If the line shows all of it, each part of it can be clicked. */

import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Term } from "../../shared/protocol";
import { useLoaded } from "../hooks";
import { classes } from "../widgets";
import { useMarking } from "./marking";
import { childrenOf, IsCompared } from "./pages";

export function isWhole(term: Term): boolean {
  return !term.text.includes("…");
}

export function Inline({ term }: { term: Term }) {
  const isCompared = useContext(IsCompared);
  const { attributes } = useMarking(term);
  const hasParts = term.count > 0 && isWhole(term) && term.content === undefined;
  const parts = useLoaded(
    () => (hasParts && (term.place || isCompared) ? childrenOf(term, 0, term.count) : undefined),
    [term.id, isCompared],
  ).value?.children;
  const isNews =
    isCompared && (term.change === "added" || (term.change === "changed" && !hasParts));
  return (
    <span class={classes("term", colourOf(term), isNews && "news")} {...attributes}>
      {parts
        ? inPlaces(term.text, parts, (part) => <Inline key={part.id} term={part} />)
        : term.text}
    </span>
  );
}

export function colourOf({ view, text, content }: Term): string {
  if (content !== undefined || text.startsWith("'")) return "string";
  if (view !== "leaf") return view === "blank" ? "muted" : "compound";
  return /^-?\d/.test(text) ? "number" : /^[a-z]/.test(text) ? "constant" : "compound";
}

/**
 * A text, with each part drawn in the place where the part's own text stands. Only punctuation
 * comes between and after the parts, so a search from the right cannot mistake one.
 */
export function inPlaces<P extends { text: string }>(
  text: string,
  parts: P[],
  draw: (part: P) => ComponentChildren,
): ComponentChildren {
  const pieces: ComponentChildren[] = [];
  let rest = text;
  for (const part of parts.toReversed()) {
    const at = rest.lastIndexOf(part.text);
    if (at < 0) return text;
    pieces.unshift(draw(part), rest.slice(at + part.text.length));
    rest = rest.slice(0, at);
  }
  return [rest, ...pieces];
}
