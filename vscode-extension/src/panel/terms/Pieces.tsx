/** A large value written as in Mercury, in which a click marks a part or opens a fold. */

import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../shared/messages";
import type { Piece, Term } from "../../shared/protocol";
import { query } from "../host";
import { classes, Icon } from "../widgets";
import { colourOf } from "./Inline";
import { useMarking } from "./marking";
import { isActivation } from "./Tree";

const LONGEST_UNBROKEN = 40;
const DEEPEST_INDENTED = 20;

export function textOf({
  label = "",
  opening,
  items = [],
  separator = ",",
  ...rest
}: Piece): string {
  const inside = items.map(textOf).join(`${separator} `);
  return `${label}${rest.was ?? ""}${opening}${inside}${rest.closing ?? ""}`;
}

export function somePiece(piece: Piece, test: (piece: Piece) => boolean): boolean {
  return test(piece) || (piece.items ?? []).some((item) => somePiece(item, test));
}

export function isFolded(piece: Piece): boolean {
  return somePiece(piece, ({ fold }) => fold !== undefined);
}

export function Drawn({ piece }: { piece: Piece }) {
  return <Items pieces={[piece]} separator="" after="" nesting={0} />;
}

/** `after` is punctuation, which stays on the line of what it follows. */
interface Setting {
  after: string;
  nesting: number;
}

interface ItemsProps extends Setting {
  pieces: Piece[];
  separator: string;
  /** They have replaced a fold, which had the focus. */
  takesFocus?: boolean;
}

function Items({ pieces, separator, after, nesting, takesFocus }: ItemsProps) {
  return pieces.map((piece, index) => (
    <Fragment key={index}>
      {index > 0 && " "}
      <Item
        piece={piece}
        separator={separator}
        after={index < pieces.length - 1 ? separator : after}
        nesting={nesting}
        takesFocus={takesFocus && index === 0}
      />
    </Fragment>
  ));
}

/** The browser breaks the lines: a box that does not fit on one begins another, and is indented. */
function Item({ piece, takesFocus, ...setting }: Omit<ItemsProps, "pieces"> & { piece: Piece }) {
  const [opened, setOpened] = useState<Piece[]>();
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) box.current?.querySelector<HTMLElement>("[data-stop]")?.focus();
  }, []);
  if (opened) return <Items pieces={opened} takesFocus {...setting} />;
  const { label, opening, items = [], separator = ",", closing = "", term, fold, was } = piece;
  const isLong = items.length > 0 && textOf(piece).length > LONGEST_UNBROKEN;
  const isBox =
    !isLong || setting.nesting === 0 || (items.length > 1 && setting.nesting < DEEPEST_INDENTED);
  const isFold = fold !== undefined && !term;
  const content = (
    <>
      {term ? <Head piece={piece} term={term} /> : !isFold && opening}
      <Items
        pieces={items}
        separator={separator}
        after={isLong ? closing + setting.after : ""}
        nesting={setting.nesting + Number(isBox)}
      />
      {!isLong && closing}
    </>
  );
  return (
    <span ref={box} class={classes("piece", isBox && "box", isLong && "long")}>
      {label && <span class="name">{label}</span>}
      {was && <del class="was">{was}</del>}
      <Body piece={piece}>{content}</Body>
      {fold !== undefined && <Fold fold={fold} text={isFold ? opening : ""} onOpen={setOpened} />}
      {!isLong && setting.after}
    </span>
  );
}

function Body({ piece, children }: { piece: Piece; children: ComponentChildren }) {
  const { term, tracked, change } = piece;
  const { attributes } = useMarking(term);
  if (change === "gone") {
    return (
      <del class="removed" title="It is in the input, and not in this output">
        {children}
      </del>
    );
  }
  return (
    <span class={classes("term", tracked && "tracked", change && "news")} {...attributes}>
      {children}
    </span>
  );
}

/** The arrow keys stop at the beginning of each value. */
function Head({ piece: { opening }, term }: { piece: Piece; term: Term }) {
  const { onKey } = useMarking(term);
  return (
    <span
      class={classes("opening", colourOf(term))}
      role="treeitem"
      aria-label={term.text}
      tabIndex={-1}
      data-stop
      onKeyDown={onKey}
    >
      {opening}
    </span>
  );
}

function Fold({
  fold,
  text,
  onOpen,
}: {
  fold: number;
  text: string;
  onOpen: (to: Piece[]) => void;
}) {
  const [error, setError] = useState<string>();
  const open = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    query("ddUnfold", { fold }).then(
      ({ pieces }) => onOpen(pieces),
      (reason: unknown) => setError(messageOf(reason)),
    );
  };
  return (
    <span
      class="fold"
      title="Show more"
      role="treeitem"
      aria-expanded={false}
      tabIndex={-1}
      data-stop
      onClick={open}
      onKeyDown={(event) => isActivation(event) && open(event)}
    >
      {error ?? (text ? text.replaceAll("...", "…") : <Icon name="unfold" />)}
    </span>
  );
}
