import { sum } from '../game/collections.ts';

/** How one weapon's fire is shared out. The shares and the lost share sum to 1. */
export interface Allotment {
  /** By target. */
  shares: number[];
  /** What no target that it can reach has room for. */
  lost: number;
}

/**
 * Shares each weapon over the targets in proportion to its value there, raised to `sharpness`. A target takes no
 * more value than its capacity: the excess spills to the targets that are still open, or is lost.
 */
export function allocate(
  values: readonly (readonly number[])[],
  capacities: readonly number[],
  sharpness: number,
): Allotment[] {
  const allotments = values.map(() => ({ shares: capacities.map(() => 0), lost: 1 }));
  const room = [...capacities];
  // Each pass either places all that is left or fills a target.
  for (let filled = true; filled; ) {
    const offers = values.map((row, weapon) => offersOf(row, room, sharpness, allotments[weapon].lost));
    filled = false;
    for (const target of room.keys()) {
      const offered = sum(offers.keys(), (weapon) => offers[weapon][target] * values[weapon][target]);
      if (offered === 0) continue;
      const accepted = Math.min(1, room[target] / offered);
      room[target] = accepted < 1 ? 0 : room[target] - offered;
      filled ||= accepted < 1;
      allotments.forEach((allotment, weapon) => {
        const share = accepted * offers[weapon][target];
        allotment.shares[target] += share;
        allotment.lost = Math.max(0, allotment.lost - share);
      });
    }
  }
  return allotments;
}

function offersOf(values: readonly number[], room: readonly number[], sharpness: number, unplaced: number): number[] {
  const open = values.map((value, target) => (room[target] > 0 ? value : 0));
  // Measured against the best, so that a high sharpness cannot underflow.
  const most = Math.max(...open);
  const pulls = open.map((value) => (value > 0 ? (value / most) ** sharpness : 0));
  const total = sum(pulls, (pull) => pull);
  return pulls.map((pull) => (pull > 0 ? (unplaced * pull) / total : 0));
}
