/** Values that are drawn as what they are, not as rows: grids, text and the members of sets. */

import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Term } from "../../shared/protocol";
import { classes } from "../widgets";
import { colourOf, Inline } from "./Inline";
import { useMarking } from "./marking";
import { IsCompared, useWindow } from "./pages";
import type { TrailOf } from "./TermRow";
import { MoreRow, useArrival } from "./Tree";

export const COLUMNS_IN_PAGE = 60;
const BACKGROUND = new Set(["'.'", "0", "no"]);
const ESCAPES: Record<string, string> = { "\\n": "\n", "\\t": "\t", "\\\\": "\\", "\\'": "'" };

interface CellProps {
  term: Term;
  trail?: number[];
  class?: string;
  /** What is shown in place of the term's own text. */
  children?: ComponentChildren;
}

/** A small term that the arrow keys stop at. */
export function Cell({ term, trail, children, ...rest }: CellProps) {
  const { attributes, onKey } = useMarking(term);
  const cell = useArrival<HTMLSpanElement>(trail);
  const isNews = useContext(IsCompared) && children && term.change && term.change !== "same";
  return (
    <span
      ref={cell}
      class={classes("cell", rest.class, isNews ? "news" : undefined, trail && "found")}
      role="treeitem"
      aria-label={term.text}
      tabIndex={-1}
      data-stop
      onKeyDown={onKey}
      {...attributes}
    >
      {children ?? <Inline term={term} />}
    </span>
  );
}

export function GridRows({ rows, trailOf }: { rows: Term[]; trailOf: TrailOf }) {
  return (
    <div class="scroller">
      <div class="grid">
        {rows.map((row) => (
          <GridRow key={row.index} row={row} trail={trailOf(row)} />
        ))}
      </div>
    </div>
  );
}

function GridRow({ row, trail }: { row: Term; trail: number[] | undefined }) {
  const { loaded, showEarlier, showLater } = useWindow(row, COLUMNS_IN_PAGE, false, trail?.[0]);
  const { attributes } = useMarking(row);
  const later = loaded ? loaded.total - loaded.start - loaded.children.length : 0;
  return (
    <div class="grid-row" role="group" aria-label={`Row ${row.label}`}>
      <span class="row-number" {...attributes}>
        {row.label}
      </span>
      {loaded && loaded.start > 0 && (
        <MoreRow text={`${loaded.start} earlier`} onPress={showEarlier} />
      )}
      {loaded?.children.map((cell) => (
        <Cell
          key={cell.index}
          term={cell}
          class={BACKGROUND.has(cell.text) ? "background" : colourOf(cell)}
          trail={trail?.[0] === cell.index ? [] : undefined}
        >
          {unquoted(cell.text)}
        </Cell>
      ))}
      {later > 0 && <MoreRow text={`${later} more`} onPress={showLater} />}
    </div>
  );
}

/** The pieces are the lines of a string, or the characters of a list. */
export function Text({ pieces, trailOf }: { pieces: Term[]; trailOf: TrailOf }) {
  return (
    <div class="text">
      {pieces.map((piece) => (
        <Cell key={piece.index} term={piece} trail={trailOf(piece) && []}>
          {(piece.content ?? unquoted(piece.text)).replace("\n", "↵\n")}
        </Cell>
      ))}
    </div>
  );
}

/** A character without its quotes; any other text as it is. */
function unquoted(text: string): string {
  const inner = /^'(.+)'$/su.exec(text)?.[1] ?? text;
  return ESCAPES[inner] ?? inner;
}
