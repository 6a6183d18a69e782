/** How the saved answers fare on the edited program. */

import type { Recheck, Rechecked } from "../shared/protocol";
import { classes, Icon, SourceLink } from "./widgets";

const STATUSES: Record<Rechecked["status"], { label: string; icon: string }> = {
  broken: { label: "Was right, now differs", icon: "error" },
  "still-wrong": { label: "Still wrong", icon: "error" },
  changed: { label: "Was wrong, now differs", icon: "pass" },
  holds: { label: "Still right", icon: "pass" },
  "not-replayed": { label: "Not replayed", icon: "circle-slash" },
};

export function RecheckReport({ recheck: { passed, summary, results } }: { recheck: Recheck }) {
  return (
    <article class="recheck">
      <div class={classes("verdict", passed && "passed")}>
        <Icon name={passed ? "check" : "close"} />
        <div>
          <h1 tabIndex={-1}>{passed ? "The recheck passed" : "The recheck failed"}</h1>
          <p class="muted">{summary}</p>
        </div>
      </div>
      <ul class="findings">
        {results.map(({ status, text, detail, declaration }, index) => (
          <li key={index} class={status}>
            <Icon name={STATUSES[status].icon} />
            <div>
              <code>{text}</code>
              <div class="muted">
                {STATUSES[status].label}
                {detail && (
                  <>
                    : <code>{detail}</code>
                  </>
                )}
              </div>
            </div>
            {declaration && <SourceLink span={declaration} />}
          </li>
        ))}
      </ul>
    </article>
  );
}
