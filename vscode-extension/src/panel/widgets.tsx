/** Small parts that the whole panel uses. */

import type { ComponentChildren } from "preact";
import type { Span } from "../shared/protocol";
import { useShortcut } from "./hooks";
import { send } from "./host";

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export function Icon({ name }: { name: string }) {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

interface ButtonProps {
  label: string;
  icon: string;
  title?: string;
  shortcut?: string;
  kind?: "primary" | "secondary" | "quiet";
  /** Without it, the button is disabled. */
  onPress: (() => void) | undefined;
}

export function Button({ label, icon, title, shortcut, kind = "secondary", onPress }: ButtonProps) {
  useShortcut(shortcut, onPress);
  return (
    <button
      type="button"
      class={classes("button", kind)}
      title={title}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      disabled={!onPress}
      onClick={onPress}
    >
      <Icon name={icon} />
      {label}
      {shortcut && <kbd>{shortcut.toUpperCase()}</kbd>}
    </button>
  );
}

export function SourceLink({ span }: { span: Span }) {
  return (
    <button type="button" class="link" onClick={() => send({ type: "reveal", span })}>
      {span.source.name}:{span.line}
    </button>
  );
}

/** Words, with the first of `codes` that is among them set as code. */
export function Sentence({ text, codes }: { text: string; codes: (string | undefined)[] }) {
  const code = codes.find((each) => each && text.includes(` ${each} `));
  if (!code) return <>{text}</>;
  const at = text.lastIndexOf(` ${code} `) + 1;
  return (
    <>
      {text.slice(0, at)}
      <code>{code}</code>
      {text.slice(at + code.length)}
    </>
  );
}

interface SectionProps {
  title: string;
  summary?: string;
  children: ComponentChildren;
}

export function Section({ title, summary, children }: SectionProps) {
  return (
    <details class="section" open>
      <summary>
        <Icon name="chevron-right" />
        <h2>{title}</h2>
        <span class="muted">{summary}</span>
      </summary>
      {children}
    </details>
  );
}

interface NoticeProps {
  kind: "origin" | "error" | "warning" | "info";
  children: ComponentChildren;
}

export function Notice({ kind, children }: NoticeProps) {
  return (
    <div class={classes("notice", kind)} role={kind === "error" ? "alert" : "note"}>
      <Icon name={kind === "origin" ? "target" : kind} />
      <div>{children}</div>
    </div>
  );
}
