import { type Request, RequestError, type Welcome } from "./protocol";
import type { Channel, RequestQueue, Retry } from "./requests";

/** Queues a line, with a key so that it is never said twice. False if it is empty, too long, or one too many. */
export function sendLine(
  channel: Channel,
  queue: RequestQueue,
  line: Request<"chat" | "lobby_chat" | "announce">,
  welcome: Welcome | null,
  retry?: Retry,
): boolean {
  const text = line.text.trim();
  if (!text || queue.isFull) return false;
  if ([...text].length > (welcome?.limits.chat_chars || Infinity)) {
    channel.tellRefusal(line, new RequestError("too_long"));
    return false;
  }
  const request = { ...line, text, key: channel.environment.newKey() };
  queue.send(request, ({ error }) => channel.tellRefusal(request, error), retry);
  return true;
}
