import "./lists.css";

import type { JSX } from "preact";

import type { RequestType } from "../../session/protocol";
import type { Query } from "../../session/query";
import { errorText } from "../../text/error_wording";
import { tr } from "../../text/tr";

/** Stands in the place of a list with no rows. `text` is for when the server has said that there are none. */
export function Blank({ query, text }: { query: Query<RequestType>; text: string }): JSX.Element {
  const error = query.error.value;
  return <p class="empty">{query.answer.value ? text : error ? errorText(error) : tr("Loading…")}</p>;
}
