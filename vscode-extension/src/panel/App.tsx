/** The page: the state of the search on top, and under it the suspects and the history. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Snapshot } from "../shared/messages";
import type { SearchState } from "../shared/protocol";
import { BugView } from "./BugView";
import { History } from "./History";
import { listen, move } from "./host";
import { IdleView, NoBugView, WidenView } from "./OtherViews";
import { QuestionView } from "./QuestionView";
import { SuspectTree } from "./SuspectTree";
import { counted, Notice } from "./widgets";

export function App() {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const page = useRef<HTMLElement>(null);
  useEffect(() => {
    listen((message) => {
      if (message.type === "busy") setBusy(message.isBusy);
      if (message.type === "snapshot") setSnapshot(message.snapshot);
      if (message.type === "refusal") setRefusal(message.message);
      else if (message.type === "snapshot") setRefusal(undefined);
    });
  }, []);
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
    if (document.hasFocus()) page.current?.querySelector("h1")?.focus({ preventScroll: true });
  }, [snapshot?.serial]);
  if (!snapshot) return null;
  const { state } = snapshot;
  return (
    <main ref={page} aria-busy={isBusy} data-state={state.state} data-serial={snapshot.serial}>
      <div class="activity" />
      {state.state !== "idle" && <Header state={state} isLive={snapshot.isLive} />}
      {refusal && <Notice kind="error">{refusal}</Notice>}
      <StateView key={snapshot.serial} snapshot={snapshot} />
      {state.state !== "idle" && <SuspectTree snapshot={snapshot} />}
      {snapshot.history.length > 0 && <History snapshot={snapshot} />}
    </main>
  );
}

function StateView({ snapshot }: { snapshot: Snapshot }) {
  const { state, isLive } = snapshot;
  switch (state.state) {
    case "question":
      return (
        <QuestionView
          question={state.question}
          origin={state.origin}
          canUndo={state.answered > 0}
        />
      );
    case "bug":
      return (
        <BugView
          bug={state.bug}
          origin={snapshot.origin}
          isLive={isLive}
          canUndo={state.answered > 0}
        />
      );
    case "widen":
      return <WidenView message={state.message} canUndo={state.answered > 0} />;
    case "none":
      return <NoBugView message={state.message} canUndo={state.answered > 0} />;
    case "idle":
      return <IdleView isLive={isLive} />;
  }
}

function Header({ state, isLive }: { state: SearchState; isLive: boolean }) {
  return (
    <header>
      <span class="progress">
        {state.state === "question" ? (
          <>
            <strong>Question {state.answered + 1}</strong>
            <span class="muted">
              {state.remaining > 1 ? `about ${state.remaining - 1} more to come` : "nearly there"}
            </span>
          </>
        ) : (
          <span class="muted">After {counted(state.answered, "answer")}</span>
        )}
      </span>
      {isLive && state.state === "question" && (
        <label class="muted">
          Strategy
          <select
            value={state.search}
            onChange={(event) => move("ddStrategy", { search: event.currentTarget.value })}
          >
            {state.strategies.map((name) => (
              <option key={name} value={name}>
                {name.replaceAll("-", " ")}
              </option>
            ))}
          </select>
        </label>
      )}
    </header>
  );
}
