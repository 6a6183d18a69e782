/** The panel's end of the channel to the extension. */

import type { FromPanel, ToPanel } from "../shared/messages";
import type { Moves, Queries } from "../shared/protocol";

declare function acquireVsCodeApi(): { postMessage(message: FromPanel): void };

const editor = acquireVsCodeApi();
const waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
const results = new Map<string, Promise<unknown>>();
let queriesSent = 0;

export function send(message: FromPanel): void {
  editor.postMessage(message);
}

export function move<R extends keyof Moves>(request: R, given: Moves[R]): void {
  send({ type: "move", request, given });
}

/** Within one snapshot a query is sent once, so that a term keeps its id and is drawn at once. */
export function query<R extends keyof Queries>(request: R, given: Queries[R]["given"]) {
  const key = JSON.stringify([request, given]);
  const result =
    results.get(key) ??
    new Promise((resolve, reject) => {
      const id = ++queriesSent;
      waiting.set(id, { resolve, reject });
      send({ type: "query", id, request, given });
    });
  results.set(key, result);
  return result as Promise<Queries[R]["result"]>;
}

export function listen(onMessage: (message: ToPanel) => void): void {
  window.addEventListener("message", ({ data }: MessageEvent<ToPanel>) => {
    if (data.type === "snapshot") results.clear();
    if (data.type !== "result") return onMessage(data);
    if (data.error === undefined) waiting.get(data.id)?.resolve(data.result);
    else waiting.get(data.id)?.reject(new Error(data.error));
    waiting.delete(data.id);
  });
  send({ type: "ready" });
}
