import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { language } from "../../text/tr";

export interface Answer<Value> {
  /** Null until the present question has been answered. */
  value: Value | null;
  /** The same, or meanwhile the answer to an earlier question. */
  latest: Value | null;
  error: string | null;
  retry: () => void;
}

type Reply<Value> = Omit<Answer<Value>, "retry"> & { question: object | null };

/**
 * Asks the engine, and again when the inputs change, or the language of its sentences. A question that is
 * no longer wanted is cancelled. With null it asks nothing.
 */
export function useAnswer<Value>(
  ask: ((signal: AbortSignal) => Promise<Value>) | null,
  inputs: unknown[],
): Answer<Value> {
  const [tries, setTries] = useState(0);
  const question = useMemo(() => ({}), [...inputs, ask === null, tries, language()]);
  const [reply, setReply] = useState<Reply<Value>>({
    question: null,
    value: null,
    latest: null,
    error: null,
  });
  useLayoutEffect(() => {
    const asking = new AbortController();
    const take = (value: Value | null, error: string | null): void => {
      if (!asking.signal.aborted)
        setReply((old) => ({ question, value, latest: value ?? old.latest, error }));
    };
    ask?.(asking.signal).then(
      (value) => take(value, null),
      (error: Error) => take(null, error.message),
    );
    return () => asking.abort();
  }, [question]);
  const { value = null, error = null } = reply.question === question ? reply : {};
  return { value, latest: reply.latest, error, retry: () => setTries(tries + 1) };
}

/** An opponent who answers at once seems not to have waited for the player's stone. */
export async function unhurried<Value>(reply: Promise<Value>): Promise<Value> {
  const leastMs = 350;
  const [value] = await Promise.all([reply, new Promise((resolve) => setTimeout(resolve, leastMs))]);
  return value;
}
