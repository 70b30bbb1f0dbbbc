import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Rating, Rules } from "../../session/protocol";
import { ratingText } from "../../text/game_wording";
import { tr, trCount } from "../../text/tr";
import { RulesChoice } from "../lobby/rules_choice";
import { ratingCurve, type RatingCurve } from "./rating_curve";

const plot = { left: 40, right: 352, top: 12, bottom: 168 };

function Graph({ values, low, high }: RatingCurve): JSX.Element {
  const x = (i: number): number => plot.left + ((plot.right - plot.left) * i) / (values.length - 1);
  const y = (value: number): number =>
    plot.bottom - ((plot.bottom - plot.top) * (value - low)) / (high - low);
  const points = values.map((value, i) => `${x(i)},${y(value)}`).join(" ");
  const last = values.at(-1)!;
  const label = tr(
    "The rating went from {0} to {1}. Its lowest was {2}, and its highest {3}.",
    values[0]!,
    last,
    Math.min(...values),
    Math.max(...values),
  );
  return (
    <svg class="rating-graph" viewBox="0 0 360 180" role="img" aria-label={label}>
      {[low, (low + high) / 2, high].map((level) => (
        <>
          <path d={`M${plot.left} ${y(level)}H${plot.right}`} />
          <text x={plot.left - 8} y={y(level) + 4}>
            {level}
          </text>
        </>
      ))}
      <polygon points={`${points} ${plot.right},${plot.bottom} ${plot.left},${plot.bottom}`} />
      <polyline points={points} />
      <circle cx={plot.right} cy={y(last)} r={4} />
    </svg>
  );
}

/** An account's ratings by rule set, starting with the one that it has played most. */
export function Ratings({ ratings }: { ratings: Record<string, Rating> }): JSX.Element {
  const [favourite] = Object.entries(ratings)
    .filter(([, { games }]) => games > 0)
    .sort(([, a], [, b]) => b.games - a.games);
  const [rules, setRules] = useState((favourite?.[0] ?? "freestyle") as Rules);
  const earned = (id: string): Rating | undefined => (ratings[id]?.games ? ratings[id] : undefined);
  const noteOn = (id: string): string => {
    const under = earned(id);
    return under ? ratingText(under) : "–";
  };
  const rating = earned(rules);
  const curve = rating && ratingCurve(rating);
  return (
    <section class="panel stack ratings">
      <h2>{tr("Rating")}</h2>
      <RulesChoice value={rules} onChange={setRules} noteOn={noteOn} />
      {rating ? (
        <div>
          <p class="row">
            <b class="grow present-rating">{ratingText(rating)}</b>
            <span class="quiet small">{trCount("{0} rated game", "{0} rated games", rating.games)}</span>
          </p>
          {curve && <Graph {...curve} />}
        </div>
      ) : (
        <p class="empty">{tr("No rated game under these rules yet.")}</p>
      )}
    </section>
  );
}
