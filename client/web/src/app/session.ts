import { browserSession } from "../session/browser";

/** The page's one conversation with its server. */
export const session = browserSession();
