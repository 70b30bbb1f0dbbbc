import type { RequestError } from "./protocol";
import type { Session } from "./session";

const usualRetryMs = 2000;

/** All that the server keeps about the player, as the pieces of one JSON document. */
export async function* ownData(session: Session): AsyncGenerator<string> {
  const player = session.player.peek()?.id;
  let cursor: string | undefined;
  for (;;) {
    try {
      const piece = await session.ask("export_data", { cursor });
      yield piece.text;
      cursor = piece.cursor;
      if (!cursor) return;
    } catch (error) {
      const { code, retryMs = usualRetryMs } = error as RequestError;
      if (code !== "rate_limited") throw error;
      await new Promise<void>((resolve) => session.environment.after(retryMs, resolve));
      // Another tab may have logged in as somebody else meanwhile.
      if (session.player.peek()?.id !== player) throw error;
    }
  }
}
