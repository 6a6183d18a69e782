/** The answers so far, latest first. Any of them can be taken back. */

import type { Snapshot } from "../shared/messages";
import type { Exchange } from "../shared/protocol";
import { ANSWERS } from "./answers";
import { move } from "./host";
import { counted, Icon, Section } from "./widgets";

export function History({ snapshot: { history, isLive } }: { snapshot: Snapshot }) {
  return (
    <Section title="History" summary={counted(history.length, "step")}>
      <ol class="history" reversed>
        {history.toReversed().map((exchange) => (
          <li key={exchange.index}>
            <button
              type="button"
              title="Take back this answer and all later ones"
              disabled={!isLive}
              onClick={() => move("ddGoBack", { index: exchange.index })}
            >
              <span class="ordinal muted">{exchange.index + 1}</span>
              <span class={`answer ${exchange.answer}`}>
                <Icon name={ANSWERS[exchange.answer].icon} />
                {ANSWERS[exchange.answer].label}
              </span>
              <code>{subjectOf(exchange)}</code>
              <span class="revise">Revise</span>
            </button>
          </li>
        ))}
      </ol>
    </Section>
  );
}

function subjectOf({ answer, search, text }: Exchange): string | undefined {
  return answer === "strategy" ? search : text;
}
