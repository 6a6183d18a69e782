/** Searching the terms of a question, however large, and going to a match. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Match, Term } from "../../shared/protocol";
import { useLoaded, useShortcut } from "../hooks";
import { query } from "../host";
import { counted, Icon } from "../widgets";
import { isWhole } from "./Inline";
import type { TrailOf } from "./TermRow";

interface Found extends Match {
  root: Term;
}

const MOST_MATCHES = 20;
const MILLISECONDS_AFTER_TYPING = 250;

/** The trail in each term to the match that is shown, and a way to show another. */
export function useTrail(): [TrailOf, (found: Found) => void] {
  const [shown, show] = useState<Found>();
  return [(term) => (shown?.root.id === term.id ? shown.trail : undefined), show];
}

/** It is offered only when some term is too large to be seen at once. */
export function Finder({ terms, onChoose }: { terms: Term[]; onChoose: (found: Found) => void }) {
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [text, setText] = useState("");
  useShortcut("/", () => field.current?.focus());
  useEffect(() => {
    const timer = setTimeout(() => setText(typed), MILLISECONDS_AFTER_TYPING);
    return () => clearTimeout(timer);
  }, [typed]);
  const { value, error } = useLoaded(() => (text ? findIn(terms, text) : undefined), [text]);
  if (terms.every(isWhole)) return null;
  const chooseFirst = async () => {
    const first = typed && (await findIn(terms, typed)).matches[0];
    if (first) onChoose(first);
  };
  return (
    <div class="finder" role="search">
      <label class="field">
        <Icon name="search" />
        <input
          ref={field}
          type="text"
          placeholder="Find in these values (/)"
          aria-label="Find in these values"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key === "Enter") void chooseFirst();
            if (event.key === "Escape") setTyped("");
          }}
        />
        <span class="muted" role="status">
          {error ??
            (value &&
              `${value.more ? "over " : ""}${counted(value.matches.length, "match", "matches")}`)}
        </span>
      </label>
      {value && value.matches.length > 0 && (
        <div class="matches">
          {value.matches.map((match, index) => (
            <button key={index} type="button" onClick={() => onChoose(match)}>
              <code>{match.text}</code>
              <span class="muted">
                {[match.root.label, ...(match.trail.length > 1 ? ["…"] : []), match.label].join(
                  " › ",
                )}
              </span>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

async function findIn(terms: Term[], text: string): Promise<{ matches: Found[]; more: boolean }> {
  const matches: Found[] = [];
  let more = false;
  for (const root of terms.filter((term) => term.view !== "blank")) {
    const page = await query("ddFind", { term: root.id, text, count: MOST_MATCHES });
    matches.push(...page.matches.map((match) => ({ ...match, root })));
    more ||= page.more;
  }
  return { matches, more };
}
