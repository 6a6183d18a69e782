/** A term as a row that unfolds, and the rows or the drawing under it. */

import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Piece, Term, TermView } from "../../shared/protocol";
import { useLoaded } from "../hooks";
import { move } from "../host";
import { classes, counted, Icon } from "../widgets";
import { Cell, COLUMNS_IN_PAGE, GridRows, Text } from "./drawings";
import { Inline, isWhole } from "./Inline";
import { useMarking } from "./marking";
import { childrenOf, IsCompared, useWindow, type Window } from "./pages";
import { Drawn, isFolded, textOf } from "./Pieces";
import { MoreRow, Row } from "./Tree";

const PAGE_SIZES: Partial<Record<TermView, number>> = {
  text: 500,
  string: 30,
  set: 60,
  grid: 24,
  term: 50,
};
const PAGE_SIZE = 12;
const LONGEST_FOLDED = 44;
const DEEPEST_CHANGE_UNFOLDED = 6;
const LONGEST_BESIDE_LABEL = 44;
const MOST_SHOWN_UNCHANGED = 4;

interface Props {
  term: Term;
  depth: number;
  /** The key that the term has in a map, which stands in for its label. */
  keyTerm?: Term;
  /** The way from here to a match that is to be shown. */
  trail?: number[];
  startsFolded?: boolean;
  note?: string;
  /** What it shows until it is unfolded into rows. */
  piece?: Piece;
}

export function TermRow({ term, depth, keyTerm, trail, startsFolded, note, piece }: Props) {
  const isCompared = useContext(IsCompared);
  const { attributes, onKey, askForValue } = useMarking(term);
  const { hiddenBy } = term;
  const canFold = term.count > 0;
  const isRecord = useHasFieldNames(term, depth === 0 || (isCompared && term.change === "changed"));
  const [chosen, setOpen] = useState<boolean>();
  const isOpen =
    chosen ?? (!startsFolded && !piece && startsOpen(term, depth, isCompared, isRecord));
  useLayoutEffect(() => {
    if (trail?.length) setOpen(true);
  }, [trail]);
  const isUnfolded = canFold && isOpen;
  const drawn = isUnfolded || term.hidden ? undefined : piece;
  const isBelow = drawn && textOf(drawn).length > LONGEST_BESIDE_LABEL;
  const isClipped = !isUnfolded && !drawn && canFold && !isWhole(term);
  return (
    <div class={classes("node", isUnfolded && "unfolded")} role="none">
      <Row
        label={`${keyTerm?.text ?? term.label}: ${term.text}`}
        isOpen={canFold ? isOpen : undefined}
        setOpen={setOpen}
        onKey={onKey}
        trail={trail}
      >
        {keyTerm ? (
          <span class="label key">
            <Cell term={keyTerm} />
            <span class="muted">→</span>
          </span>
        ) : (
          <span class={classes("label", isPosition(term) && "position")}>{term.label}</span>
        )}
        <span class={classes("value", isClipped && "clipped")}>
          {isCompared && term.was && !canFold && <del class="was">{term.was}</del>}
          {isUnfolded ? (
            <span class="term head" {...attributes}>
              {term.functor ?? <span class="muted">{sizeOf(term)}</span>}
            </span>
          ) : term.hidden ? (
            <span class="muted">hidden</span>
          ) : drawn ? (
            !isBelow && <Drawn piece={drawn} />
          ) : (
            <Inline term={term} />
          )}
          {note && <span class="note">{note}</span>}
        </span>
        {askForValue && (
          <span class="tool" title="Say what it should be (=)" onClick={askForValue}>
            <Icon name="edit" />
          </span>
        )}
        {hiddenBy && (
          <span
            class="tool"
            title={`Always hide ${hiddenBy}`}
            onClick={() => move("ddHide", { name: hiddenBy, hidden: true })}
          >
            <Icon name="eye-closed" />
          </span>
        )}
        {depth === 0 && !(isUnfolded && term.functor === term.type) && (
          <span class="type">{term.type}</span>
        )}
      </Row>
      {isBelow && (
        <div class="drawn" role="group">
          <Drawn piece={drawn} />
        </div>
      )}
      {isUnfolded && <Parts term={term} depth={depth + 1} trail={trail} />}
    </div>
  );
}

function isPosition({ label }: Term): boolean {
  return /^\[?\d+\]?$/.test(label);
}

function useHasFieldNames(term: Term, matters: boolean): boolean {
  const load = () => (matters && term.view === "term" ? childrenOf(term, 0, 1) : undefined);
  return useLoaded(load, [term.id, matters]).value?.children.some((it) => !isPosition(it)) ?? false;
}

/** A grid is best seen as a grid, and a text as lines, if one page has all that is to be shown. */
export function hasBetterView({ view, count, columns = 0 }: Term, piece: Piece): boolean {
  const fits = count > 0 && count <= (PAGE_SIZES[view] ?? 0) && columns <= COLUMNS_IN_PAGE;
  return fits && (view === "grid" || (["string", "text"].includes(view) && !isFolded(piece)));
}

/** The way to each change is open. Otherwise only the top is, and no element of a collection. */
function startsOpen(term: Term, depth: number, isCompared: boolean, isRecord: boolean): boolean {
  const isDrawn = ["map", "set", "grid", "text", "string"].includes(term.view);
  const isLong = !isWhole(term) || term.text.length > LONGEST_FOLDED;
  if (term.hidden || !(isDrawn || isLong || isRecord)) return false;
  if (isCompared) return term.change === "changed" && depth < DEEPEST_CHANGE_UNFOLDED;
  return depth === 0 || (depth === 1 && !term.label.startsWith("["));
}

function sizeOf({ view, count, columns }: Term): string {
  if (view === "grid") return `grid of ${count} × ${columns}`;
  if (view === "map") return `map of ${counted(count, "entry", "entries")}`;
  if (view === "string") return `text of ${counted(count, "line")}`;
  if (view === "text") return `text of ${counted(count, "character")}`;
  return `${view} of ${counted(count, "element")}`;
}

function Parts({ term, depth, trail }: Props) {
  const isCompared = useContext(IsCompared) && term.change === "changed";
  const [showsAll, setShowsAll] = useState(false);
  const size = PAGE_SIZES[term.view] ?? PAGE_SIZE;
  const readsAsWhole = ["grid", "text", "set"].includes(term.view);
  const isShort = term.count <= (readsAsWhole ? size : MOST_SHOWN_UNCHANGED);
  const canNarrow = (isCompared && term.view !== "text") || term.readCount !== undefined;
  const isNarrowed = canNarrow && !showsAll && !isShort && !trail?.length;
  const { loaded, error, showEarlier, showLater, showLast } = useWindow(
    term,
    size,
    isNarrowed,
    trail?.[0],
  );
  if (!loaded) return <div class="children nothing muted">{error ?? "…"}</div>;
  const later = loaded.total - loaded.start - loaded.children.length;
  const unchanged = term.count - loaded.total;
  const trailOf = (child: Term) => (trail?.[0] === child.index ? trail.slice(1) : undefined);
  return (
    <div
      class="children"
      role="group"
      style={{ "--label-width": `${labelWidth(loaded.children)}ch` }}
    >
      {loaded.start > 0 && (
        <MoreRow text={`${loaded.start.toLocaleString("en")} earlier`} onPress={showEarlier} />
      )}
      {draw(term, loaded.children, depth, trailOf)}
      {later > 0 && <MoreRow text={`${later.toLocaleString("en")} more`} onPress={showLater} />}
      {later > 4 * size && <MoreRow text="Go to the end" onPress={() => showLast(loaded.total)} />}
      {isCompared && <Removed loaded={loaded} />}
      {unchanged > 0 && (
        <MoreRow
          text={`${unchanged.toLocaleString("en")} ${term.readCount ? "that the call was not seen to read" : "unchanged"}`}
          onPress={() => setShowsAll(true)}
        />
      )}
    </div>
  );
}

export type TrailOf = (child: Term) => number[] | undefined;

function draw(term: Term, children: Term[], depth: number, trailOf: TrailOf): ComponentChildren {
  if (term.view === "grid") return <GridRows rows={children} trailOf={trailOf} />;
  if (term.view === "text" || term.view === "string")
    return <Text pieces={children} trailOf={trailOf} />;
  if (term.view === "set" && children.every(isWhole)) {
    return (
      <div class="chips">
        {children.map((child) => (
          <Cell key={child.index} term={child} trail={trailOf(child) && []} />
        ))}
      </div>
    );
  }
  return children.map((child) => {
    const { key, value } = child;
    const trail = trailOf(child);
    if (!key || !value || !isWhole(key)) {
      return <TermRow key={child.index} term={child} depth={depth} trail={trail} />;
    }
    const inValue = trail && (trail[0] === value.index ? trail.slice(1) : []);
    return <TermRow key={child.index} term={value} keyTerm={key} depth={depth} trail={inValue} />;
  });
}

function Removed({ loaded: { removed = [], removedCount = 0 } }: { loaded: Window }) {
  const shown = removed.slice(0, PAGE_SIZE);
  return (
    <>
      {shown.map((text, index) => (
        <Row key={index} label={`Removed: ${text}`}>
          <del class="removed">{text}</del>
          <span class="note">removed</span>
        </Row>
      ))}
      {removedCount > shown.length && (
        <p class="nothing muted">
          and {(removedCount - shown.length).toLocaleString("en")} more removed
        </p>
      )}
    </>
  );
}

/** In characters, so that the values of a group line up. */
export function labelWidth(terms: Term[]): number {
  const widths = terms.map(({ key, label }) => (key ? key.text.length + 3 : label.length));
  return Math.min(20, Math.max(0, ...widths));
}
