/** Where a marked subterm was made, and the calls that it passed through. */

import type { Origin } from "../shared/protocol";
import { counted, Icon, Notice, SourceLink } from "./widgets";

export function OriginNotice({ origin, note }: { origin: Origin; note?: string }) {
  const { chain, omitted } = origin;
  return (
    <Notice kind="origin">
      {note && <div class="muted">{note}</div>}
      <div>{origin.message.replace(/, at [^,]*:\d+\.$/, ":")}</div>
      <code class="excerpt">{origin.text}</code> <SourceLink span={origin} />
      {chain.length > 0 && (
        <details class="chain">
          <summary class="muted">
            <Icon name="chevron-right" />
            It passed through {counted(chain.length + omitted, "call")}
          </summary>
          <ol>
            {chain.map(({ predicate, direction, argument, callSite }, index) => (
              <li key={index}>
                {direction === "in" ? "into" : "out of"} <code>{predicate}</code> as argument{" "}
                {argument} {callSite && <SourceLink span={callSite} />}
              </li>
            ))}
          </ol>
          {omitted > 0 && <p class="muted">{counted(omitted, "call")} in the middle left out.</p>}
        </details>
      )}
    </Notice>
  );
}
