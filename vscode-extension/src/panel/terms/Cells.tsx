/** The state of a call: each cell as it was before, and as the call left it. */

import { useState } from "preact/hooks";
import type { Argument, Atom } from "../../shared/protocol";
import { query } from "../host";
import { Group } from "./Atoms";
import { IsCompared } from "./pages";
import { labelWidth, TermRow, type TrailOf } from "./TermRow";
import { MoreRow } from "./Tree";

export function valuesOf(cells: Atom[]): Argument[] {
  return cells.flatMap((cell) => cell.arguments);
}

interface Props {
  first: Atom[];
  total: number;
  trailIn?: TrailOf;
}

export function Cells({ first, total, trailIn }: Props) {
  const [cells, setCells] = useState(first);
  const showMore = async () => {
    const page = await query("ddAtoms", { list: "cells", start: cells.length });
    setCells([...cells, ...page.atoms]);
  };
  const values = valuesOf(cells);
  const before = values.filter(({ flow }) => flow === "in");
  const after = values.filter(({ flow }) => flow === "out");
  const isChanged = ({ label }: Argument) => after.some((value) => value.label === label);
  return (
    <div role="none" style={{ "--label-width": `${labelWidth(values)}ch` }}>
      {before.length > 0 && (
        <Group title="State before" kind="inputs">
          {before.map((value) => (
            <TermRow
              key={value.id}
              term={value}
              depth={0}
              trail={trailIn?.(value)}
              startsFolded={isChanged(value)}
            />
          ))}
        </Group>
      )}
      {after.length > 0 && (
        <Group title="State after" kind="outputs">
          {after.map((value) => (
            <IsCompared.Provider key={value.id} value={value.before !== undefined}>
              <TermRow term={value} depth={0} trail={trailIn?.(value)} note={noteOn(value)} />
            </IsCompared.Provider>
          ))}
        </Group>
      )}
      {cells.length < total && (
        <MoreRow
          text={`${(total - cells.length).toLocaleString("en")} more cells`}
          onPress={() => void showMore()}
        />
      )}
    </div>
  );
}

function noteOn({ before, change }: Argument): string | undefined {
  if (before === undefined) return "new";
  return change === "same" ? "the same as before" : undefined;
}
