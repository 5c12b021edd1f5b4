// How a decision's figures are ordered and written, on the page and in the terminal.
import type { Choice, DecisionView } from './views.ts';

/** The columns that add to any of some choices, those that part the first two most coming first. */
export function tellingColumns({ columns }: DecisionView, choices: readonly Choice[]): number[] {
  const [first, second] = choices;
  const gap = (column: number): number => Math.abs(first.points[column] - (second?.points[column] ?? 0));
  return [...columns.keys()]
    .filter((column) => choices.some(({ points }) => points[column] !== 0))
    .sort((a, b) => gap(b) - gap(a) || Math.abs(first.points[b]) - Math.abs(first.points[a]));
}

export function signed(points: number): string {
  const digits = Math.abs(points).toFixed(2);
  return Number(digits) === 0 ? digits : (points < 0 ? '-' : '+') + digits;
}

/** Three figures of a feature or a weight. */
export function rough(value: number | null): string {
  return value === null ? 'n/a' : String(Number(value.toPrecision(3)));
}
