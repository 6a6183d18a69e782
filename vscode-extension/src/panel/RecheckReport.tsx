/** How the saved answers fare on the edited program. */

import type { Recheck, Rechecked } from "../shared/protocol";
import { classes, Icon, SourceLink } from "./widgets";

const STATUSES: Record<Rechecked["status"], { label: string; icon: string }> = {
  broken: { label: "Was right, now differs", icon: "error" },
  throws: { label: "No fix", icon: "error" },
  "not-fixed": { label: "Differs, but is not right", icon: "error" },
  "still-wrong": { label: "Still wrong", icon: "error" },
  unchecked: { label: "Cannot be checked against your value", icon: "warning" },
  changed: { label: "Differs. Is it right now?", icon: "eye" },
  fixed: { label: "Now has the right value", icon: "pass" },
  holds: { label: "Still right", icon: "pass" },
  "not-replayed": { label: "Not replayed", icon: "circle-slash" },
};

const OUTCOMES: Record<Recheck["outcome"], { title: string; icon: string }> = {
  passed: { title: "The recheck passed", icon: "check" },
  "to-read": { title: "Read what has changed", icon: "eye" },
  empty: { title: "Nothing could be rechecked", icon: "circle-slash" },
  failed: { title: "The recheck failed", icon: "close" },
};

export function RecheckReport({ recheck: { outcome, summary, results } }: { recheck: Recheck }) {
  return (
    <article class="recheck">
      <div class={classes("verdict", outcome)}>
        <Icon name={OUTCOMES[outcome].icon} />
        <div>
          <h1 tabIndex={-1}>{OUTCOMES[outcome].title}</h1>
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
                    {STATUSES[status].label.endsWith("?") ? " " : ": "}
                    <code>{detail}</code>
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
