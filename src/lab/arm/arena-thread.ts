// The entry point of a thread that plays arena games.
import { createHash } from 'node:crypto';
import { Roster } from '../../arena/roster.ts';
import type { BoardMap } from '../../game/board.ts';
import { playInArena } from '../arena-match.ts';
import type { Fixture } from '../fixture.ts';
import type { GameReport } from '../game-report.ts';

const MAPS_KEPT = 24;
const roster = new Roster();
const maps = new Map<string, BoardMap>();

/** A map arrives as a new object each time, and its sight lines are kept with the first. */
function familiar(map: BoardMap): BoardMap {
  const key = createHash('sha1').update(JSON.stringify(map)).digest('hex');
  const known = maps.get(key) ?? map;
  maps.set(key, known);
  if (maps.size > MAPS_KEPT) maps.delete([...maps.keys()][0]);
  return known;
}

export default function playGame([fixture, folder]: [Fixture, string | undefined]): GameReport {
  return playInArena({ ...fixture, battle: { ...fixture.battle, map: familiar(fixture.battle.map) } }, roster, {
    folder,
  });
}
