// The entry point of a thread that plays arena games.

import { createHash } from 'node:crypto';
import { Roster } from '../../arena/roster.ts';
import type { BoardMap } from '../../game/board.ts';
import { playInArena } from '../arena-match.ts';
import { loadModules } from '../bot-module.ts';
import type { Fixture } from '../fixture.ts';
import type { GameReport } from '../game-report.ts';
import { study } from '../train/lesson.ts';

const MAPS_KEPT = 192;
const roster = new Roster();
const maps = new Map<string, BoardMap>();

/** A map arrives as a new object each time, and its sight lines are kept with the first. */
function familiar(fixture: Fixture): Fixture {
  const key = createHash('sha1').update(JSON.stringify(fixture.battle.map)).digest('hex');
  const map = maps.get(key) ?? fixture.battle.map;
  maps.set(key, map);
  if (maps.size > MAPS_KEPT) maps.delete([...maps.keys()][0]);
  return { ...fixture, battle: { ...fixture.battle, map } };
}

export async function playGame([fixture, folder, modules]: [
  Fixture,
  string | undefined,
  string[],
]): Promise<GameReport> {
  await loadModules(modules);
  return fixture.study ? study(familiar(fixture), roster) : playInArena(familiar(fixture), roster, { folder });
}
