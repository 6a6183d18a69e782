/** The start of a search, from what the user has seen of a finished run. */

import type { Symptoms } from "../shared/messages";
import { move, run } from "./host";
import { OutputText } from "./OutputText";
import { Button, Notice } from "./widgets";

const STREAMS = [
  ["stdout", "Output"],
  ["stderr", "Standard error"],
] as const;

export function StartView({ symptoms }: { symptoms: Symptoms }) {
  const { exception, oracles } = symptoms;
  const streams = STREAMS.filter(([category]) => symptoms[category].text);
  return (
    <article class="start">
      <h1 tabIndex={-1}>What went wrong?</h1>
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
      {streams.map(([category, title]) => (
        <div class="card" key={category}>
          <div class="card-title">
            <h2>{title}</h2>
            {symptoms[category].more && <span class="muted">Only the beginning is shown.</span>}
          </div>
          <OutputText
            label={title}
            text={symptoms[category].text}
            onChoose={(offset) => move("ddFromOutput", { category, offset })}
          />
        </div>
      ))}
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
