/** Hooks for what arrives later, and for the panel's one-letter keys. */

import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../shared/messages";

export interface Loading<T> {
  value?: T;
  error?: string;
}

/** The last value stays while the next is loaded, so that nothing flickers. */
export function useLoaded<T>(load: () => Promise<T> | undefined, inputs: unknown[]): Loading<T> {
  const [loading, setLoading] = useState<Loading<T>>({});
  useLayoutEffect(() => {
    let isWanted = true;
    const pending = load();
    if (!pending) setLoading({});
    pending?.then(
      (value) => isWanted && setLoading({ value }),
      (error: unknown) => isWanted && setLoading({ error: messageOf(error) }),
    );
    return () => (isWanted = false);
  }, inputs);
  return loading;
}

/** A key that works wherever the focus is, unless the user is typing. */
export function useShortcut(key: string | undefined, action: (() => void) | undefined): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const isTyping = event.target instanceof Element && event.target.matches("input, select");
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      if (!action || isTyping || !isPlain || event.key.toLowerCase() !== key) return;
      event.preventDefault();
      action();
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [key, action]);
}
