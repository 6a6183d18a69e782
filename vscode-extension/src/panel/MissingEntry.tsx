/** Where the user types the solution that a call should have had. */

import { useRef } from "preact/hooks";
import type { Atom } from "../shared/protocol";
import { Entry } from "./Entry";
import { useShortcut } from "./hooks";
import { tryMove } from "./host";

export function MissingEntry({ atom }: { atom: Atom }) {
  const field = useRef<HTMLInputElement>(null);
  useShortcut("a", () => field.current?.focus());
  const types = atom.arguments.filter(({ flow }) => flow === "out").map(({ type }) => type);
  return (
    <div class="hint">
      <Entry
        label="The missing solution"
        placeholder={types.length ? `The ${types.join(", ")} that you expected (A)` : atom.text}
        action="This is missing"
        field={field}
        onSubmit={(solution) => tryMove("ddAnswer", { answer: "missing", solution })}
      />
    </div>
  );
}
