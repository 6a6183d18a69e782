/** The page: the state of the search on top, and under it the suspects and the history. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Snapshot } from "../shared/messages";
import type { SearchState } from "../shared/protocol";
import { BugView } from "./BugView";
import { History } from "./History";
import { listen, move, run, send } from "./host";
import { Notices } from "./Notices";
import { ConfirmationView, IdleView, NoBugView, UndecidedView, WidenView } from "./OtherViews";
import { QuestionView } from "./QuestionView";
import { RecheckReport } from "./RecheckReport";
import { StartView } from "./StartView";
import { SuspectTree } from "./SuspectTree";
import { counted, Icon, Notice } from "./widgets";

const LEAST_HEIGHT = 700;

export function App() {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const page = useRef<HTMLElement>(null);
  useEffect(() => {
    const onSnapshot = (next: Snapshot) => {
      setSnapshot(next);
      setRefusal(undefined);
    };
    listen({ onSnapshot, onBusy: setBusy, onRefusal: setRefusal });
  }, []);
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
    if (document.hasFocus()) page.current?.querySelector("h1")?.focus({ preventScroll: true });
  }, [snapshot?.serial, snapshot?.recheck, refusal]);
  const isOpening = snapshot?.state.state !== "idle" && snapshot?.history.length === 0;
  useEffect(() => {
    if (isOpening && window.innerHeight < LEAST_HEIGHT) send({ type: "cramped" });
  }, [isOpening]);
  if (!snapshot) return null;
  const { state } = snapshot;
  return (
    <main ref={page} aria-busy={isBusy} data-state={state.state} data-serial={snapshot.serial}>
      <div class="activity" />
      {snapshot.program && <p class="program muted">{snapshot.program}</p>}
      {snapshot.recheck && <RecheckReport recheck={snapshot.recheck} />}
      {state.state !== "idle" && <Header state={state} snapshot={snapshot} />}
      {refusal && <Notice kind="error">{refusal}</Notice>}
      {state.state !== "idle" && <Notices state={state} onRefusal={setRefusal} />}
      {snapshot.isOutdated && state.state !== "bug" && <OutdatedNotice />}
      <StateView key={snapshot.serial} snapshot={snapshot} />
      {!["idle", "widen"].includes(state.state) && <SuspectTree snapshot={snapshot} />}
      {snapshot.history.length > 0 && <History snapshot={snapshot} />}
    </main>
  );
}

function OutdatedNotice() {
  return (
    <Notice kind="warning">
      This run is of the source as it was before your edits.{" "}
      <button type="button" class="link" onClick={() => run("mdd.findBug")}>
        Run it again
      </button>
    </Notice>
  );
}

function StateView({ snapshot }: { snapshot: Snapshot }) {
  const { state, isLive, isOutdated, symptoms } = snapshot;
  switch (state.state) {
    case "question":
      return <QuestionView state={state} />;
    case "bug":
      return (
        <BugView state={state} origin={snapshot.origin} isLive={isLive} isOutdated={isOutdated} />
      );
    case "confirm":
      return <ConfirmationView state={state} />;
    case "undecided":
      return <UndecidedView state={state} />;
    case "widen":
      return <WidenView message={state.message} canUndo={state.answered > 0} />;
    case "none":
      return <NoBugView message={state.message} canUndo={state.answered > 0} />;
    case "idle":
      return symptoms ? (
        <StartView symptoms={symptoms} isRechecked={!!snapshot.recheck} />
      ) : (
        <IdleView isLive={isLive} />
      );
  }
}

function Header({
  state,
  snapshot: { isLive, history },
}: {
  state: SearchState;
  snapshot: Snapshot;
}) {
  const answered = history.filter(({ answer }) => answer !== "strategy").length;
  return (
    <header>
      <span class="progress">
        {state.state === "question" ? (
          <>
            <strong>Question {answered + 1}</strong>
            <span class="muted">
              {state.remaining > 1 ? `about ${state.remaining} left` : "probably the last"}
            </span>
          </>
        ) : (
          <span class="muted">After {counted(answered, "answer")}</span>
        )}
        {state.automatic && <span class="muted">· {state.automatic} answered automatically</span>}
      </span>
      {isLive && (
        <span class="controls">
          {state.state === "question" && <StrategyChoice state={state} />}
          <button
            type="button"
            class="tool"
            title="Start another search"
            aria-label="Start another search"
            onClick={() => move("ddEnd", {})}
          >
            <Icon name="debug-restart" />
          </button>
        </span>
      )}
    </header>
  );
}

function StrategyChoice({ state }: { state: SearchState }) {
  return (
    <label class="muted">
      <span>Strategy</span>
      <select
        aria-label="Strategy"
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
  );
}
