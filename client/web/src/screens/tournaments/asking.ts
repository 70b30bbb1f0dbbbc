// How the screens of a tournament speak to the server.
import { signal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";

import { session } from "../../app/session";
import type { ErrorCode, Replies, RequestError, Requests, RequestType } from "../../session/protocol";
import { Query } from "../../session/query";
import { toast } from "../../ui/toast";
import { refusalText } from "./tournament_wording";

/** The server paces its news, but what the player has done themselves must show at once. */
const ownChanges = signal(0);

export interface Live<Answer> {
  /** While the question changes, as for another page, the last one's answer stays. */
  answer: Answer | null;
  /** The answer is to the question as it stands. */
  isCurrent: boolean;
  error: ErrorCode | null;
  /** By Session.now(). */
  answeredAt: number;
}

export function useLive<Type extends RequestType>(type: Type, fields: Requests[Type]): Live<Replies[Type]> {
  const query = useMemo(() => new Query(session, type, fields), [JSON.stringify(fields)]);
  const last = useRef({ answer: null as Replies[Type] | null, answeredAt: 0 });
  const answer = query.answer.value;
  if (answer) last.current = { answer, answeredAt: query.answeredAt };
  useEffect(() => {
    const seen = ownChanges.peek();
    return ownChanges.subscribe((count) => count !== seen && query.refresh());
  }, [query]);
  return { ...last.current, isCurrent: answer !== null, error: query.error.value };
}

/** Rejects with a RequestError. */
export async function change<Type extends RequestType>(
  type: Type,
  fields: Requests[Type],
): Promise<Replies[Type]> {
  const reply = await session.ask(type, fields);
  ownChanges.value++;
  return reply;
}

/** A refusal is told in a toast. */
export function act<Type extends RequestType>(type: Type, fields: Requests[Type], onDone?: () => void): void {
  change(type, fields).then(onDone, (error: RequestError) => toast(refusalText(error.code, type)));
}
