import { Roster } from '../arena/roster.ts';
import { ArenaTable } from '../arena/serve.ts';
import { VERSION } from '../files/disk.ts';
import { HexlanceError } from '../game/errors.ts';
import { Seat } from '../seat/seat.ts';
import { type Door, openDoor } from '../wire/tcp.ts';
import { botOf } from './contestant.ts';
import { botAddress, type Hosting, type HostReport, hostReportOf, invite, logOf } from './hosting.ts';
import { recorded } from './relay.ts';

export async function hostInArena(hosting: Hosting): Promise<HostReport> {
  const { battle, chairs, seed, roundLimit } = hosting;
  const table = new ArenaTable(battle, new Roster(), { seed, roundLimit });
  const doors = new Map<number, Door>();
  const logs = chairs.map((_, faction) => logOf(hosting, faction));
  try {
    for (const [faction, chair] of chairs.entries()) {
      if (chair.type === 'person') throw new HexlanceError('A person can play only on MegaMek: use --engine megamek');
      if (chair.type === 'bot') doors.set(faction, await openDoor(botAddress(hosting, faction)));
      else table.seat(faction, new Seat(botOf(chair, seed + faction), logs[faction]));
    }
    for (const [faction, door] of doors) invite(hosting, faction, door.address);
    hosting.onReady?.([...doors.values()].map(({ address }) => address));
    await Promise.all(
      [...doors].map(async ([faction, door]) => table.serve(faction, recorded(await door.seat, logs[faction]))),
    );
  } finally {
    for (const door of doors.values()) door.close();
    for (const log of logs) log?.close();
  }
  if (!table.arena.result) throw new HexlanceError('The game ended with no result');
  return hostReportOf(hosting, 'arena', VERSION, table.arena.result);
}
