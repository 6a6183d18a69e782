/** Loading a term's children: a window on them that grows a page at a time. */

import { createContext } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Children, Term } from "../../shared/protocol";
import { useLoaded } from "../hooks";
import { query } from "../host";

/** Whether the terms here are shown as changes to an input. */
export const IsCompared = createContext(false);

export interface Window extends Children {
  start: number;
}

const MOST_IN_REQUEST = 1000;
const SHOWN_BEFORE_TARGET = 3;

export async function childrenOf(term: Term, start: number, count: number, changed = false) {
  if (!term.page) return query("ddTerm", { term: term.id, start, count, changed });
  const all = term.page.children.filter((it) => !changed || (it.change !== "same" && !it.unread));
  return { ...term.page, children: all.slice(start, start + count), total: all.length };
}

async function loadWindow(
  term: Term,
  start: number,
  end: number,
  changed: boolean,
): Promise<Window> {
  const pageAt = (at: number) => childrenOf(term, at, Math.min(end - at, MOST_IN_REQUEST), changed);
  const first = await pageAt(start);
  const children = [...first.children];
  for (let at = start + MOST_IN_REQUEST; at < Math.min(end, first.total); at += MOST_IN_REQUEST) {
    children.push(...(await pageAt(at)).children);
  }
  return { ...first, start, children };
}

/** The window moves to `target`, the index of a child, if that is outside it. */
export function useWindow(term: Term, size: number, changed: boolean, target: number | undefined) {
  const around = (index: number) => {
    const start = index < size ? 0 : index - SHOWN_BEFORE_TARGET;
    return { start, end: start + size };
  };
  const [{ start, end }, setBounds] = useState(() => around(target ?? 0));
  useLayoutEffect(() => {
    if (target !== undefined && (target < start || target >= end)) setBounds(around(target));
  }, [target]);
  const { value, error } = useLoaded(
    () => loadWindow(term, start, end, changed),
    [term.id, start, end, changed],
  );
  return {
    loaded: value,
    error,
    showEarlier: () => setBounds({ start: Math.max(0, start - 4 * size), end }),
    showLater: () => setBounds({ start, end: end + 4 * size }),
    showLast: (total: number) => setBounds({ start: Math.max(0, total - size), end: total }),
  };
}
