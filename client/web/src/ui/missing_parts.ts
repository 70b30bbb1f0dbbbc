import { signal } from "@preact/signals";

/** Grows whenever one of the page's own files could not be fetched. */
export const missingParts = signal(0);

/** The server has another version of the page now, and no longer the files of this one. */
export const isOutdated = signal(false);
