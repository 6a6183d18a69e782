/** Edits that have been tried and put the bug right, each as a diff. */

import type { Fix } from "../shared/protocol";
import { useLoaded } from "./hooks";
import { query, send } from "./host";
import { Button, SourceLink } from "./widgets";

/** They are asked for once the bug is in view, since trying them may take a few seconds. */
export function Fixes({ suspects }: { suspects: unknown }) {
  const { value, error } = useLoaded(() => query("ddFixes", {}), [suspects]);
  return (
    <section class="fixes" aria-label="Fixes" aria-busy={!value && !error}>
      <p class={value?.fixes.length ? undefined : "muted"}>
        {value?.message ?? error ?? "Trying small edits…"}
      </p>
      <ol>
        {value?.fixes.map((fix, index) => (
          <FixItem key={index} fix={fix} isFirst={index === 0} />
        ))}
      </ol>
    </section>
  );
}

function FixItem({ fix, isFirst }: { fix: Fix; isFirst: boolean }) {
  const indent = Math.min(...[...fix.before, ...fix.after].map((line) => line.search(/\S|$/)));
  const lines = (texts: string[]) => texts.map((line) => line.slice(indent)).join("\n");
  return (
    <li aria-label={fix.title}>
      <div class="diff">
        <del>{lines(fix.before)}</del>
        <ins>{lines(fix.after)}</ins>
      </div>
      <div class="apply">
        <Button
          label="Apply"
          icon="check"
          kind={isFirst ? "primary" : undefined}
          title={`${fix.title}. Then save, run again and recheck your answers`}
          onPress={() => send({ type: "fix", fix })}
        />
        <SourceLink span={fix} />
      </div>
    </li>
  );
}
