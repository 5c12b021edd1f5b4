import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packaged } from '../../src/files/disk.ts';
import { ArmStore } from '../../src/lab/arm/store.ts';

export const DUELS = ['bench', packaged('scenarios/duel.mms'), '--engine', 'arena', '--effort', 'fast'];

export function gamesBegun(arm) {
  return existsSync(join(arm, 'games')) ? readdirSync(join(arm, 'games')).length : 0;
}

/** An arm's games, without their timings. */
export function resultsOf(arm) {
  return [...new ArmStore(arm).pairs().values()]
    .flat()
    .map(({ seed, faction, score, rounds, damage, decisions, units }) => ({
      seed,
      faction,
      score,
      rounds,
      damage,
      decisions,
      units,
    }));
}
