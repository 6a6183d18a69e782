/** Text in which one character can be chosen, by mouse or by keyboard. It is one text node. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isActivation } from "./terms/Tree";

interface Props {
  label: string;
  text: string;
  /** The offset of a character to highlight and scroll to. */
  symptom?: number;
  /** The offset counts UTF-16 units. */
  onChoose: (offset: number) => void;
}

export function OutputText({ label, text, symptom, onChoose }: Props) {
  const content = useRef<HTMLDivElement>(null);
  const cursor = useRef<HTMLDivElement>(null);
  const highlight = useRef<HTMLDivElement>(null);
  const [at, setAt] = useState<{ offset: number; byKey: boolean }>();
  const boxOf = (offset: number) => characterBox(content.current, offset, text);
  const cover = (element: HTMLElement | null, offset: number) => {
    const [box, frame] = [boxOf(offset), content.current?.getBoundingClientRect()];
    if (!box || !frame) return;
    const place = {
      left: box.left - frame.left,
      top: box.top - frame.top,
      width: box.width,
      height: box.height,
    };
    for (const [name, pixels] of Object.entries(place))
      element?.style.setProperty(name, `${pixels}px`);
  };
  useLayoutEffect(() => {
    if (at) cover(cursor.current, at.offset);
    if (at?.byKey) cursor.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [at]);
  useLayoutEffect(() => {
    const [mark, frame] = [highlight.current, highlight.current?.closest(".output")];
    if (symptom === undefined || !mark || !frame) return;
    cover(mark, symptom);
    const left = Math.max(0, mark.offsetLeft - frame.clientWidth * 0.8);
    frame.scrollTo(left, mark.offsetTop - frame.clientHeight / 3);
  }, [symptom]);

  const offsetUnder = ({ clientX, clientY }: MouseEvent) => {
    const caret = document.caretRangeFromPoint(clientX, clientY);
    if (!caret || caret.startContainer !== content.current?.firstChild) return undefined;
    const offset = Math.min(caret.startOffset, text.length - 1);
    const before = previous(text, offset);
    return clientX < (boxOf(offset)?.left ?? 0) && text[before] !== "\n" ? before : offset;
  };
  const onMouseMove = (event: MouseEvent) => {
    const offset = offsetUnder(event);
    setAt(offset === undefined ? undefined : { offset, byKey: false });
  };
  const onClick = (event: MouseEvent) => {
    const offset = offsetUnder(event);
    if (offset !== undefined && window.getSelection()?.isCollapsed !== false) onChoose(offset);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const offset = moved(text, at?.offset ?? 0, event.key);
    if (offset !== undefined) setAt({ offset, byKey: true });
    else if (isActivation(event)) onChoose(at?.offset ?? 0);
    else return;
    event.preventDefault();
  };
  return (
    <div
      class="output"
      role="application"
      aria-label={`${label}: choose a character with the arrow keys and Enter`}
      tabIndex={0}
      onFocus={() => setAt(at ?? { offset: symptom ?? 0, byKey: false })}
      onMouseMove={onMouseMove}
      onMouseLeave={() => setAt(undefined)}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <div class="sheet">
        <div ref={content}>{text}</div>
        {symptom !== undefined && <div class="symptom tracked" ref={highlight} />}
        {at && <div class="cursor" ref={cursor} />}
      </div>
    </div>
  );
}

function characterBox(
  content: HTMLElement | null,
  offset: number,
  text: string,
): DOMRect | undefined {
  if (!content?.firstChild) return undefined;
  const range = document.createRange();
  range.setStart(content.firstChild, offset);
  range.setEnd(content.firstChild, following(text, offset));
  return range.getClientRects()[0];
}

function following(text: string, offset: number): number {
  return offset + ((text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1);
}

function previous(text: string, offset: number): number {
  return Math.max(0, offset - ((text.codePointAt(offset - 2) ?? 0) > 0xffff ? 2 : 1));
}

function moved(text: string, offset: number, key: string): number | undefined {
  const startOf = (at: number) => (at > 0 ? text.lastIndexOf("\n", at - 1) + 1 : 0);
  const endOf = (at: number) =>
    text.includes("\n", at) ? text.indexOf("\n", at) : previous(text, text.length);
  const inLineAt = (at: number) =>
    at < 0 || at >= text.length
      ? offset
      : Math.min(startOf(at) + offset - startOf(offset), endOf(at));
  const moves: Record<string, () => number> = {
    ArrowLeft: () => previous(text, offset),
    ArrowRight: () => Math.min(following(text, offset), previous(text, text.length)),
    ArrowUp: () => inLineAt(startOf(offset) - 1),
    ArrowDown: () => inLineAt(following(text, endOf(offset))),
    Home: () => startOf(offset),
    End: () => endOf(offset),
  };
  return moves[key]?.();
}
