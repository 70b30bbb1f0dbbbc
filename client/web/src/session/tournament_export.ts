import type { Replies, RequestError } from "./protocol";
import type { Session } from "./session";

const usualRetryMs = 2000;

/** The pieces of an export, in order. It waits whenever the server asks for that. */
export async function* piecesOf<Type extends "export_results" | "export_games">(
  session: Session,
  type: Type,
  tournament: string,
  signal: AbortSignal,
): AsyncGenerator<Replies[Type]> {
  let after: string | null | undefined;
  while (after !== null) {
    signal.throwIfAborted();
    try {
      const piece = await session.ask(type, { tournament, after });
      after = piece.next ?? null;
      yield piece;
    } catch (error) {
      const { code, retryMs = usualRetryMs } = error as RequestError;
      if (code !== "rate_limited") throw error;
      await new Promise<void>((resolve) => session.environment.after(retryMs, resolve));
    }
  }
  signal.throwIfAborted();
}
