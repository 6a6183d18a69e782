/** Goals within a clause: those that could be at fault, and those that reject a solution. */

import type { Bug, Goal, Missed } from "../shared/protocol";
import { SourceLink } from "./widgets";

export function SuspectGoals({ bug: { suspects, suspectsMessage } }: { bug: Bug }) {
  if (!suspects) return null;
  return (
    <section class="goals" aria-label="Suspect goals">
      <p>{suspectsMessage}</p>
      <ol class="findings">
        {suspects.flatMap((goals, rank) =>
          goals.map((goal, index) => (
            <GoalItem goal={goal} label={index ? "and" : `${rank + 1}`} />
          )),
        )}
      </ol>
    </section>
  );
}

export function RejectingGoals({ missed: { text, rejections } }: { missed: Missed }) {
  return (
    <section class="goals" aria-label="Rejecting goals">
      <p>
        Why <code>{text}</code> is not a solution:
      </p>
      <ol class="findings">
        {rejections.map((goal, index) => (
          <GoalItem key={index} goal={goal} />
        ))}
      </ol>
      {rejections.length === 0 && <p class="muted">No one goal can be named.</p>}
    </section>
  );
}

function GoalItem({ goal, label }: { goal: Goal; label?: string }) {
  return (
    <li>
      {label && <span class="rank muted">{label}</span>}
      <div>
        <code class="excerpt">{goal.text}</code> {goal.message}
      </div>
      <SourceLink span={goal} />
    </li>
  );
}
