import type { Roll } from '../game/request.ts';

/** Ways in 36 to throw each total, from 0. */
export const WAYS: readonly number[] = [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
export const ROLLS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** A target number that no roll reaches. */
export const HOPELESS = 99;

const AT_LEAST = WAYS.map((_, total) => WAYS.slice(total).reduce((ways, more) => ways + more) / 36);

/** The chance of throwing `needs` or more on two dice. */
export function chanceOf(needs: number): number {
  return needs <= 2 ? 1 : needs > 12 ? 0 : AT_LEAST[needs];
}

export function needsOf(roll: Roll): number {
  return roll.type === 'automatic' ? -HOPELESS : roll.needs;
}
