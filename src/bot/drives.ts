import { memo } from '../game/memo.ts';
import type { Columns } from './features/feature.ts';

/** The families of movement features that a tactic, or a player's slider, turns up or down together. */
const DRIVES = {
  fire: /^(fire_|given_)/,
  caution: /^(threat_|taken_|los_in|rear_arc_exposure|flank_threat|wounded_)/,
  approach: /^route_distance$/,
  cohesion: /^(cohesion|ahead_of_line|behind_line|friend_)/,
  flanking: /^(rear_arc_gain|level_tmm)$/,
  footing: /^fall_risk$/,
};
export type Drive = keyof typeof DRIVES;
export const DRIVE_NAMES = Object.keys(DRIVES) as Drive[];

/** What each drive's weights are multiplied by. One that is missing is left as it is. */
export type Rescale = Partial<Record<Drive, number>>;

const known = memo((_: Columns) => new WeakMap<Rescale, Columns>());

/** The same columns and rescale give the same object, so what is worked out from it is kept. */
export function rescaled(columns: Columns, rescale: Rescale | undefined): Columns {
  if (!rescale) return columns;
  const factor = (name: string): number => {
    const drive = DRIVE_NAMES.find((candidate) => DRIVES[candidate].test(name));
    return (drive && rescale[drive]) ?? 1;
  };
  const scaled =
    known(columns).get(rescale) ??
    Object.fromEntries(Object.entries(columns).map(([name, weight]) => [name, weight * factor(name)]));
  known(columns).set(rescale, scaled);
  return scaled;
}
