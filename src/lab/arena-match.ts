import type { Roster } from '../arena/roster.ts';
import { ArenaTable } from '../arena/serve.ts';
import { messageOf } from '../game/errors.ts';
import { play } from '../seat/play.ts';
import type { Seat } from '../seat/seat.ts';
import { ANY_FREE_PORT, connectToReferee, openDoor } from '../wire/tcp.ts';
import { type Fixture, opponentFault, opposingSeats, type PlayOptions, Sitting } from './fixture.ts';
import type { GameReport, Incident } from './game-report.ts';

function setTable(
  fixture: Fixture,
  roster: Roster,
  { auditor }: PlayOptions,
): { table: ArenaTable; theirMoves: () => number[]; theirFault: () => Incident | undefined } {
  const table = new ArenaTable(fixture.battle, roster, { ...fixture, auditor });
  const opponents = opposingSeats(fixture);
  for (const [faction, seat] of opponents) table.seat(faction, seat);
  return {
    table,
    theirMoves: () => [...opponents.values()].flatMap(({ moveMs }) => moveMs),
    theirFault: () => opponentFault(fixture, opponents),
  };
}

/** Plays a fixture in the arena, with every seat in this process. */
export function playInArena(fixture: Fixture, roster: Roster, options: PlayOptions = {}): GameReport {
  const { table, theirMoves, theirFault } = setTable(fixture, roster, options);
  const sitting = new Sitting(fixture, options);
  let incident: Incident | undefined;
  try {
    table.seat(fixture.side, sitting.seat);
  } catch (error) {
    incident = crash(error);
  }
  return sitting.report('arena', theirMoves(), incident ?? stall(sitting.seat) ?? theirFault());
}

/** The same game, with our seat at the other end of a TCP connection on loopback. */
export async function playInArenaOverTcp(
  fixture: Fixture,
  roster: Roster,
  options: PlayOptions = {},
): Promise<GameReport> {
  const { table, theirMoves, theirFault } = setTable(fixture, roster, options);
  const door = await openDoor(ANY_FREE_PORT);
  const sitting = new Sitting(fixture, options);
  const serving = door.seat.then((channel) => table.serve(fixture.side, channel));
  const playing = connectToReferee(door.address).then((channel) => play(sitting.seat, channel));
  const incident = await Promise.all([serving, playing]).then(() => undefined, crash);
  door.close();
  return sitting.report('arena', theirMoves(), incident ?? theirFault());
}

/** The arena, the opponents and the seat are all our code, so any fault in them counts against us. */
function crash(error: unknown): Incident {
  return { kind: 'crash', side: 'ours', text: messageOf(error) };
}

function stall({ result, game }: Seat): Incident | undefined {
  return result ? undefined : { kind: 'stall', side: 'ours', text: `No one answered in round ${game?.round ?? 0}` };
}
