/** Which of a loop's calls a question is about, as a bar and in words. */

import type { Steps } from "../shared/protocol";
import "./styles/steps.css";

export function StepsOfLoop({ steps: { first, last, total, message } }: { steps: Steps }) {
  const percent = (count: number) => `${(100 * count) / total}%`;
  return (
    <div class="steps">
      <div class="loop" aria-hidden="true">
        <div style={{ left: percent(first - 1), width: percent(last - first + 1) }} />
      </div>
      <p class="muted">{message}</p>
    </div>
  );
}
