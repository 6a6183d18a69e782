/** What the mouse and the keyboard do to a subterm, and the box that takes its right value. */

import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Bug, Place, Term } from "../../shared/protocol";
import { Entry } from "../Entry";
import { move, tryMove } from "../host";
import { isActivation } from "./Tree";

interface Correction {
  term: Term;
  place: Place;
  anchor: HTMLElement;
}

interface Marker {
  /** At a bug the call is known to be wrong, so only a right value tells anything new. */
  needsValue: boolean;
  isMarkable: (place: Place) => boolean;
  correct: (correction: Correction) => void;
}

const MarkerContext = createContext<Marker>({
  needsValue: false,
  isMarkable: () => false,
  correct: () => undefined,
});
const BOX_WIDTH = 320;

/** At a `bug`, only the outputs of its call can be marked. */
export function Marking({ bug, children }: { bug?: Bug; children: ComponentChildren }) {
  const needsValue = bug !== undefined;
  const isMarkable = ({ argument, part }: Place) =>
    !bug || part === "after" || (!part && bug.atom.arguments[argument - 1]?.flow === "out");
  const [correction, correct] = useState<Correction>();
  const [marker] = useState({ needsValue, isMarkable, correct });
  return (
    <MarkerContext.Provider value={marker}>
      {children}
      {correction && (
        <CorrectionBox
          key={correction.term.id}
          {...correction}
          canTrack={!needsValue}
          onClose={() => correct(undefined)}
        />
      )}
    </MarkerContext.Provider>
  );
}

/** `attributes` are for an element that stands for the term. */
export function useMarking(term: Term | undefined) {
  const { needsValue, isMarkable, correct } = useContext(MarkerContext);
  const place = term?.place;
  if (!place || !isMarkable(place)) return { attributes: { title: term?.type } };
  const handled = (act: (anchor: HTMLElement) => void) => (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    act(event.currentTarget as HTMLElement);
  };
  const askForValue = handled((anchor) => correct({ term, place, anchor }));
  const mark = needsValue
    ? askForValue
    : handled(() => move("ddAnswer", { answer: "mark", ...place }));
  const track = handled(() => move("ddAnswer", { answer: "track", ...place }));
  const onKey = (event: KeyboardEvent) => {
    if (event.repeat) return;
    if (isActivation(event)) mark(event);
    if (event.key === "=") askForValue(event);
    if (event.key === "o" && !needsValue) track(event);
  };
  const attributes = {
    title: `${term.type}${term.was ? `, was ${term.was}` : ""}`,
    "data-markable": true,
    onClick: (event: MouseEvent) => (endsSelecting() ? event.stopPropagation() : mark(event)),
    onContextMenu: askForValue,
  };
  return { attributes, onKey, askForValue };
}

function endsSelecting(): boolean {
  return window.getSelection()?.isCollapsed === false;
}

function CorrectionBox({
  term,
  place,
  anchor,
  canTrack,
  onClose,
}: Correction & { canTrack: boolean; onClose: () => void }) {
  const { hiddenBy } = term;
  const field = useRef<HTMLInputElement>(null);
  const [position] = useState(() => {
    const { left, bottom } = anchor.getBoundingClientRect();
    const furthest = document.documentElement.clientWidth - BOX_WIDTH - 12;
    return {
      left: `${Math.max(4, Math.min(left, furthest))}px`,
      top: `${bottom + window.scrollY + 6}px`,
    };
  });
  useLayoutEffect(() => field.current?.focus(), []);
  const onKeyDown = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key !== "Escape") return;
    (
      anchor.querySelector<HTMLElement>(".opening") ?? anchor.closest<HTMLElement>("[data-stop]")
    )?.focus();
    onClose();
  };
  return (
    <>
      <div class="backdrop" onClick={onClose} />
      <div
        class="popover"
        role="dialog"
        aria-label="The right value"
        style={{ ...position, width: `${BOX_WIDTH}px` }}
        onKeyDown={onKeyDown}
      >
        <p>
          <code>{term.text}</code> <span>should be</span>
        </p>
        <Entry
          label="It should be"
          placeholder={term.type}
          action="Mark"
          field={field}
          onSubmit={(shouldBe) => tryMove("ddAnswer", { answer: "mark", shouldBe, ...place })}
        />
        {canTrack && (
          <button
            type="button"
            class="link"
            onClick={() => move("ddAnswer", { answer: "track", ...place })}
          >
            Only show where it came from
          </button>
        )}
        {hiddenBy && (
          <button
            type="button"
            class="link"
            onClick={() => move("ddHide", { name: hiddenBy, hidden: true })}
          >
            Always hide {hiddenBy}
          </button>
        )}
      </div>
    </>
  );
}
