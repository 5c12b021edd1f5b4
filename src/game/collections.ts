export function sum<T>(items: Iterable<T>, value: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

/** Absent for no items. */
export function mean<T>(items: readonly T[], value: (item: T) => number): number | undefined {
  return items.length === 0 ? undefined : sum(items, value) / items.length;
}

/** The first item with the highest value. */
export function best<T>(items: Iterable<T>, value: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const score = value(item);
    if (winner === undefined || score > highest) {
      winner = item;
      highest = score;
    }
  }
  return winner;
}

export function groupBy<T, K>(items: Iterable<T>, key: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const name = key(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}

/** 0, 1, ... `count` - 1. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : Math.min(value, high);
}
