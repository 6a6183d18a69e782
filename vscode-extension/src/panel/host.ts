/** The panel's end of the channel to the extension. */

import {
  type FromPanel,
  messageOf,
  type PanelCommand,
  type Snapshot,
  type ToPanel,
} from "../shared/messages";
import type { Moves, Queries } from "../shared/protocol";

declare function acquireVsCodeApi(): { postMessage(message: FromPanel): void };

export interface Listener {
  onSnapshot(snapshot: Snapshot): void;
  onBusy(isBusy: boolean): void;
  onRefusal(message: string): void;
}

const editor = acquireVsCodeApi();
const waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
const results = new Map<string, Promise<unknown>>();
let listener: Listener | undefined;
let requestsSent = 0;

export function send(message: FromPanel): void {
  editor.postMessage(message);
}

export function run(command: PanelCommand): void {
  send({ type: "command", command });
}

function ask(messageWith: (id: number) => FromPanel): Promise<unknown> {
  return new Promise((resolve, reject) => {
    waiting.set(++requestsSent, { resolve, reject });
    send(messageWith(requestsSent));
  });
}

/** The new state comes as a snapshot. The caller is to show a refusal. */
export function tryMove<R extends keyof Moves>(request: R, given: Moves[R]): Promise<unknown> {
  return ask((id) => ({ type: "move", id, request, given }));
}

export function move<R extends keyof Moves>(request: R, given: Moves[R]): void {
  tryMove(request, given).catch((error: unknown) => listener?.onRefusal(messageOf(error)));
}

/** Within one snapshot a query is sent once, so that a term keeps its id and is drawn at once. */
export function query<R extends keyof Queries>(request: R, given: Queries[R]["given"]) {
  const key = JSON.stringify([request, given]);
  const result = results.get(key) ?? ask((id) => ({ type: "query", id, request, given }));
  results.set(key, result);
  return result as Promise<Queries[R]["result"]>;
}

export function listen(newListener: Listener): void {
  listener = newListener;
  window.addEventListener("message", ({ data }: MessageEvent<ToPanel>) => {
    if (data.type === "busy") return newListener.onBusy(data.isBusy);
    if (data.type === "snapshot") {
      results.clear();
      return newListener.onSnapshot(data.snapshot);
    }
    if (data.error === undefined) waiting.get(data.id)?.resolve(data.result);
    else waiting.get(data.id)?.reject(new Error(data.error));
    waiting.delete(data.id);
  });
  send({ type: "ready" });
}
