/** The frame of a tree of terms, its rows, and moving among them by keyboard. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, Icon } from "../widgets";

const STOP = "[data-stop]";

/** The tree is one stop for Tab. Arrow keys move within it, and it remembers the place. */
export function Tree({ label, children }: { label: string; children: ComponentChildren }) {
  const last = useRef<HTMLElement | null>(null);
  const onFocusIn = ({ target, currentTarget: tree }: TreeEvent<FocusEvent>) => {
    tree.tabIndex = -1;
    if (target !== tree) last.current = target as HTMLElement;
    else
      (last.current?.isConnected ? last.current : stopsIn(tree)[0])?.focus({ preventScroll: true });
  };
  return (
    <div
      class="tree"
      role="tree"
      aria-label={label}
      tabIndex={0}
      onFocusIn={onFocusIn}
      onFocusOut={(event) => (event.currentTarget.tabIndex = 0)}
      onKeyDown={onKeyDown}
    >
      {children}
    </div>
  );
}

type TreeEvent<E> = E & { currentTarget: HTMLElement };

function stopsIn(element: Element): HTMLElement[] {
  return [...element.querySelectorAll<HTMLElement>(STOP)];
}

function onKeyDown(event: TreeEvent<KeyboardEvent>): void {
  const from = event.target as HTMLElement;
  const to = from.matches(STOP) && destination(event.key, from, stopsIn(event.currentTarget));
  if (!to) return;
  event.preventDefault();
  to.focus();
}

function destination(
  key: string,
  from: HTMLElement,
  stops: HTMLElement[],
): HTMLElement | undefined {
  const index = stops.indexOf(from);
  const isRow = from.matches(".row");
  const owner = from.closest(".children")?.parentElement?.querySelector<HTMLElement>(STOP);
  switch (key) {
    case "ArrowDown":
      return nextLine(from, stops.slice(index + 1));
    case "ArrowUp":
      return nextLine(from, stops.slice(0, index).reverse());
    case "ArrowRight":
      return stops[index + 1];
    case "ArrowLeft":
      return isRow ? (owner ?? undefined) : stops[index - 1];
    case "Home":
      return stops[0];
    case "End":
      return stops.at(-1);
  }
}

/** Of the stops on the first other line, the one nearest to being straight above or below. */
function nextLine(from: HTMLElement, stops: HTMLElement[]): HTMLElement | undefined {
  const box = (element: HTMLElement) => element.getBoundingClientRect();
  const isLevel = (one: HTMLElement, other: HTMLElement) =>
    Math.abs(box(one).top - box(other).top) < 8;
  const first = stops.find((stop) => !isLevel(stop, from));
  const distance = (stop: HTMLElement) => Math.abs(box(stop).left - box(from).left);
  const line = first ? stops.filter((stop) => isLevel(stop, first)) : [];
  return line.sort((one, other) => distance(one) - distance(other))[0];
}

/** Gives the element the focus whenever a new trail ends at it. */
export function useArrival<E extends HTMLElement>(trail: number[] | undefined) {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    if (trail?.length !== 0) return;
    element.current?.scrollIntoView({ block: "center" });
    element.current?.focus();
  }, [trail?.length === 0]);
  return element;
}

interface RowProps {
  label: string;
  /** Undefined for a row that does not fold. */
  isOpen?: boolean;
  setOpen?: (isOpen: boolean) => void;
  onKey?: (event: KeyboardEvent) => void;
  trail?: number[];
  class?: string;
  children: ComponentChildren;
}

/** A click on anything in a row but a value folds or unfolds it. */
export function Row({ label, isOpen, setOpen, onKey, trail, children, ...rest }: RowProps) {
  const row = useArrival<HTMLDivElement>(trail);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target !== event.currentTarget) return;
    if (isOpen !== undefined && event.key === (isOpen ? "ArrowLeft" : "ArrowRight")) {
      event.preventDefault();
      event.stopPropagation();
      setOpen?.(!isOpen);
    } else {
      onKey?.(event);
    }
  };
  return (
    <div
      ref={row}
      class={classes("row", trail?.length === 0 && "found", rest.class)}
      role="treeitem"
      aria-label={label}
      aria-expanded={isOpen}
      tabIndex={-1}
      data-stop
      onKeyDown={onKeyDown}
      onClick={() => setOpen?.(!isOpen)}
    >
      <span class="twistie">
        {isOpen !== undefined && <Icon name={isOpen ? "chevron-down" : "chevron-right"} />}
      </span>
      {children}
    </div>
  );
}

/** A row that shows more when it is pressed. The row before it takes over the focus. */
export function MoreRow({ text, onPress }: { text: string; onPress: () => void }) {
  const press = (event: Event) => {
    const row = event.currentTarget as HTMLElement;
    const stops = stopsIn(row.closest(".tree") ?? row);
    stops[stops.indexOf(row) - 1]?.focus({ preventScroll: true });
    event.preventDefault();
    onPress();
  };
  return (
    <div
      class="row more"
      role="treeitem"
      tabIndex={-1}
      data-stop
      onClick={press}
      onKeyDown={(event) => isActivation(event) && press(event)}
    >
      <span class="twistie">
        <Icon name="unfold" />
      </span>
      {text}
    </div>
  );
}

export function isActivation(event: KeyboardEvent): boolean {
  return event.key === "Enter" || event.key === " ";
}
