/** Where the user types the solution that a call should have had. */

import { useRef } from "preact/hooks";
import type { Atom } from "../shared/protocol";
import { Entry } from "./Entry";
import { useShortcut } from "./hooks";
import { move, tryMove } from "./host";
import { Button } from "./widgets";

export function MissingEntry({ atom }: { atom: Atom }) {
  const types = atom.arguments.filter(({ flow }) => flow === "out").map(({ type }) => type);
  return <div class="hint">{types.length ? <Solution types={types} /> : <Success />}</div>;
}

/** A call with no outputs can have only one solution. */
function Success() {
  return (
    <Button
      label="It should succeed: show why it fails"
      icon="search"
      kind="quiet"
      shortcut="a"
      onPress={() => move("ddAnswer", { answer: "missing", solution: "" })}
    />
  );
}

function Solution({ types }: { types: string[] }) {
  const field = useRef<HTMLInputElement>(null);
  useShortcut("a", () => field.current?.focus());
  return (
    <Entry
      label="The missing solution"
      placeholder={`The ${types.join(", ")} that you expected (A)`}
      action="This is missing"
      field={field}
      onSubmit={(solution) => tryMove("ddAnswer", { answer: "missing", solution })}
    />
  );
}
