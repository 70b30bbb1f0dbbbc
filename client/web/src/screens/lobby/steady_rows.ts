const mostLeftBehind = 200;

export interface Row<Item> {
  key: string;
  item: Item;
  gone?: boolean;
}

/** The rows of `now` in the places that they had `before`. What has gone leaves its row, and news go to the end. */
export function keepPlaces<Item>(before: Row<Item>[], now: Row<Item>[]): Row<Item>[] {
  const left = before.map((row) => ({ ...row, gone: true }));
  const rows = new Map([...left, ...now].map((row) => [row.key, row]));
  return rows.size > now.length + mostLeftBehind ? now : [...rows.values()];
}
