/** Above a large call: whether what is folded can matter, and what the highlight means. */

import type { Atom, Drawing } from "../../shared/protocol";
import { classes } from "../widgets";
import { pieceFor } from "./Atoms";
import { isFolded, somePiece } from "./Pieces";

export function FoldingNote({ atom, drawing }: { atom: Atom; drawing: Drawing }) {
  const pieces = atom.arguments.flatMap((argument) => pieceFor(argument, drawing) ?? []);
  const message = pieces.some(isFolded) && drawing.message;
  const hasTracked = pieces.some((piece) => somePiece(piece, ({ tracked }) => !!tracked));
  if (!message && !hasTracked) return null;
  return (
    <p class="folding muted" role="note">
      <span class={classes(!drawing.complete && "partial")}>{message}</span>
      {hasTracked && (
        <>
          {" "}
          The{" "}
          <button type="button" class="tracked" title="Scroll to it" onClick={showTracked}>
            highlighted
          </button>{" "}
          value led to your mark.
        </>
      )}
    </p>
  );
}

/** The last, which is in an output if any is. */
function showTracked(): void {
  const value = [...document.querySelectorAll(".term.tracked")].at(-1);
  value?.scrollIntoView({ block: "center" });
  value?.querySelector<HTMLElement>("[data-stop]")?.focus({ preventScroll: true });
}
