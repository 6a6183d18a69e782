/** The start of a search, from what the user has seen of a finished run. */

import type { Symptoms } from "../shared/messages";
import { move, run } from "./host";
import { OutputText } from "./OutputText";
import { Button, Notice } from "./widgets";

const TITLES = new Map([
  ["stdout", "Output"],
  ["stderr", "Standard error"],
]);

export function StartView({ symptoms, isRechecked }: { symptoms: Symptoms; isRechecked: boolean }) {
  const { exception, oracles, streams, streamCount } = symptoms;
  return (
    <article class="start">
      <h1 tabIndex={-1}>{isRechecked ? "Is anything still wrong?" : "What went wrong?"}</h1>
      {exception && (
        <>
          <Notice kind="error">
            <div>The program ends with an uncaught exception.</div>
            <code>{exception}</code>
          </Notice>
          <Button
            label="Start from the exception"
            icon="zap"
            kind="primary"
            shortcut="e"
            onPress={() => move("ddFromException", {})}
          />
        </>
      )}
      {streams.length > 0 && (
        <p class="muted">
          Click a character that is wrong. The search starts at the call that wrote it.
        </p>
      )}
      {streams.map(({ stream, text, more, binary }) => (
        <div class="card" key={stream}>
          <div class="card-title">
            <h2>{TITLES.get(stream) ?? <code>{stream}</code>}</h2>
            {binary && <span class="muted">Its bytes, in hexadecimal.</span>}
            {more && <span class="muted">Only the beginning is shown.</span>}
          </div>
          <OutputText
            label={TITLES.get(stream) ?? stream}
            text={text}
            onChoose={(offset) => move("ddFromOutput", { category: stream, offset })}
          />
        </div>
      ))}
      {streamCount > streams.length && (
        <p class="muted">
          The program wrote more files. Start from one with{" "}
          <code>wrong_output FILE LINE:COLUMN</code> in the debug console.
        </p>
      )}
      <h2 class="muted">Other ways to start</h2>
      <div class="ways">
        <Way
          label="Answer questions"
          icon="comment-discussion"
          shortcut="q"
          detail="Begin with the whole run, and narrow it down."
          onPress={() => move("dd", {})}
        />
        <Way
          label="Give the expected output…"
          icon="diff"
          detail="Begin at the first difference from a file."
          onPress={() => run("mdd.compareOutput")}
        />
        <Way
          label="Use a version that works…"
          icon="git-commit"
          detail={inUse(oracles.reference) ?? "A file, a folder or a git revision answers for you."}
          onPress={() => run("mdd.useReference")}
        />
        <Way
          label="Use a specification…"
          icon="checklist"
          detail={inUse(oracles.specification) ?? "A module of checks answers what it can."}
          onPress={() => run("mdd.useSpecification")}
        />
      </div>
    </article>
  );
}

function inUse(name: string | undefined): string | undefined {
  return name && `In use: ${name.startsWith("git:") ? name : name.split(/[/\\]/).at(-1)}`;
}

interface WayProps {
  label: string;
  icon: string;
  detail: string;
  shortcut?: string;
  onPress: () => void;
}

function Way({ detail, ...button }: WayProps) {
  return (
    <div>
      <Button kind="quiet" {...button} />
      <p class="muted">{detail}</p>
    </div>
  );
}
