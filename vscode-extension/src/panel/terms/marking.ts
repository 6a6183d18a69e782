/** What the mouse and the keyboard do to a subterm. */

import type { Term } from "../../shared/protocol";
import { move } from "../host";
import { isActivation } from "./Tree";

/** The attributes of an element that stands for the term. A drag that selects text is no click. */
export function markable(term: Term) {
  const { place } = term;
  if (!place) return { title: term.type };
  return {
    title: `${term.type}${term.was ? `, was ${term.was}` : ""}\nClick to mark as wrong`,
    "data-markable": true,
    onClick: (event: MouseEvent) => {
      event.stopPropagation();
      if (window.getSelection()?.isCollapsed !== false)
        move("ddAnswer", { answer: "mark", ...place });
    },
  };
}

export function onTermKey({ place }: Term, event: KeyboardEvent): void {
  const answer = isActivation(event) ? "mark" : event.key === "o" ? "track" : undefined;
  if (!place || !answer || event.repeat) return;
  event.preventDefault();
  event.stopPropagation();
  move("ddAnswer", { answer, ...place });
}
