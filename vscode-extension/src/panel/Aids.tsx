/** Under a question: a goal to run on its arguments, and what the user has hidden. */

import { useRef, useState } from "preact/hooks";
import type { Question } from "../shared/protocol";
import { Entry } from "./Entry";
import { move, query } from "./host";
import { Button } from "./widgets";

export function Aids({ question: { variables = [], hidden = [] } }: { question: Question }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="hint aids">
      <div class="buttons">
        {!isOpen && (
          <Button label="Run a goal…" icon="play" kind="quiet" onPress={() => setOpen(true)} />
        )}
        {hidden.map((name) => (
          <Button
            key={name}
            label={`Show ${name} again`}
            icon="eye"
            kind="quiet"
            onPress={() => move("ddHide", { name, hidden: false })}
          />
        ))}
      </div>
      {isOpen && <Goal variables={variables} />}
    </div>
  );
}

function Goal({ variables }: { variables: string[] }) {
  const field = useRef<HTMLInputElement>(null);
  const [solutions, setSolutions] = useState<string[]>([]);
  const solve = async (goal: string) => {
    setSolutions([]);
    setSolutions((await query("ddQuery", { goal })).lines);
  };
  return (
    <>
      <Entry
        label="A goal to run"
        placeholder={variables.length ? `A goal over ${variables.join(", ")}` : "X = 1 + 2"}
        action="Run"
        field={field}
        onSubmit={solve}
      />
      {solutions.length > 0 && (
        <pre class="solved" role="status">
          {solutions.join("\n")}
        </pre>
      )}
    </>
  );
}
