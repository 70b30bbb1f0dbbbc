import type { RequestError } from "./protocol";
import type { Session } from "./session";

const usualRetryMs = 2000;

/** All that the server keeps about the player, as the pieces of one JSON document. */
export async function ownData(
  session: Session,
  signal: AbortSignal,
  onProgress: (characters: number) => void,
): Promise<string[]> {
  const player = session.player.peek()?.id;
  const pieces: string[] = [];
  let characters = 0;
  let cursor: string | undefined;
  for (;;) {
    try {
      const piece = await session.ask("export_data", { cursor });
      signal.throwIfAborted();
      pieces.push(piece.text);
      cursor = piece.cursor;
      if (!cursor) return pieces;
      onProgress((characters += piece.text.length));
    } catch (error) {
      const { code, retryMs = usualRetryMs } = error as RequestError;
      // A cursor does not outlast a restart of the server.
      if (code === "stale" && cursor) return ownData(session, signal, onProgress);
      if (code !== "rate_limited") throw error;
      await new Promise<void>((resolve) => session.environment.after(retryMs, resolve));
      // Another tab may have logged in as somebody else meanwhile.
      if (signal.aborted || session.player.peek()?.id !== player) throw error;
    }
  }
}
