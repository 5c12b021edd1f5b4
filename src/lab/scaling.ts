// The benchmark of how a decision's time grows with the forces and the board, through each way of reaching the bot.

import { generateBoard } from '../arena/board-generator.ts';
import { Roster } from '../arena/roster.ts';
import { ArenaTable } from '../arena/serve.ts';
import { assemble } from '../files/assemble.ts';
import type { Battle } from '../files/battle.ts';
import { upTo } from '../game/collections.ts';
import { HexlanceError } from '../game/errors.ts';
import type { RefereeMessage, SeatMessage } from '../game/messages.ts';
import type { Phase } from '../game/request.ts';
import type { Faction, Scenario } from '../game/scenario.ts';
import type { MegaMekVenue } from '../megamek/venue.ts';
import { play } from '../seat/play.ts';
import { Seat } from '../seat/seat.ts';
import { ANY_FREE_PORT, connectToReferee, openDoor } from '../wire/tcp.ts';
import type { Contestant } from './contestant.ts';
import { botOf } from './contestant.ts';
import type { Fixture } from './fixture.ts';
import type { Timing } from './game-report.ts';
import { timingOf } from './game-report.ts';
import { playOnMegaMek } from './megamek-match.ts';

const PATHS = ['library', 'socket', 'bridge'] as const;
export type Path = (typeof PATHS)[number];

/** Units a side, and mapsheets along each side of the board. */
const SIZES: [units: number, sheets: number][] = [
  [1, 1],
  [4, 1],
  [4, 4],
  [12, 2],
  [12, 4],
  [36, 2],
  [36, 4],
];
/** Every other one is a fast jumper, which has the most places to go. */
const DESIGNS = [
  'Spider SDR-5V',
  'Marauder MAD-3R',
  'Phoenix Hawk PXH-1',
  'Stalker STK-3F',
  'Jenner JR7-D',
  'Archer ARC-2R',
];

export interface Scaling {
  units: number;
  sheets: number;
  path: Path;
  /** From the referee's opening a turn to its having the order. */
  phases: Partial<Record<Phase, Timing>>;
  /** The most that this process has held so far, with the arena and both sides' bots in it. */
  peakMb: number;
}

class TimedSeat extends Seat {
  readonly times = new Map<Phase, number[]>();
  #phase: Phase = 'other';

  override receive(message: RefereeMessage, send: (reply: SeatMessage) => void): void {
    if (message.type === 'request') this.#phase = message.phase;
    if (message.type === 'accepted')
      this.times.set(this.#phase, [...(this.times.get(this.#phase) ?? []), message.elapsedMs ?? 0]);
    super.receive(message, send);
  }
}

/** Both sides deploy in the middle, so that every phase has work to do from the first round. */
function crowdedBattle(units: number, side: number): Battle {
  const sheets = upTo(side * side).map((sheet) => ({ board: generateBoard(sheet), rotated: false }));
  const faction = (name: string, team: number): Faction => ({
    name,
    team,
    edge: 'CTR',
    units: upTo(units).map((index) => ({
      design: DESIGNS[index % DESIGNS.length],
      pilot: name,
      gunnery: 4,
      piloting: 5,
      extras: [],
    })),
  });
  const scenario: Scenario = {
    name: `${units} v ${units}`,
    columns: side,
    rows: side,
    sheets: [],
    random: { width: 16, height: 17, folders: [] },
    factions: [faction('Blue', 1), faction('Red', 2)],
    extras: [],
  };
  return { scenario, folder: '.', sheets, map: assemble(sheets, side, side) };
}

async function playBy(path: Path, fixture: Fixture, seat: Seat, venue?: MegaMekVenue): Promise<void> {
  if (venue && path === 'bridge') {
    const { incident } = await playOnMegaMek(fixture, venue, { opponents: new Map([[1, seat]]) });
    if (incident) throw new HexlanceError(`A timed game stopped: ${incident.text}`);
    return;
  }
  const table = new ArenaTable(fixture.battle, new Roster(), fixture);
  table.seat(0, new Seat(botOf(fixture.ours, fixture.seed)));
  if (path === 'library') return table.seat(1, seat);
  const door = await openDoor(ANY_FREE_PORT);
  await Promise.all([
    door.seat.then((channel) => table.serve(1, channel)),
    play(seat, await connectToReferee(door.address)),
  ]);
}

/** With no venue, the bridge is left out. */
export async function measureScaling(
  bot: Contestant,
  rounds: number,
  onRow: (row: Scaling) => void,
  venue?: MegaMekVenue,
): Promise<Scaling[]> {
  const rows: Scaling[] = [];
  const time = async (path: Path, units: number, side: number): Promise<Scaling> => {
    const seat = new TimedSeat(botOf(bot, 1));
    // A fresh board each time, so that no path inherits another's sight lines.
    const battle = crowdedBattle(units, side);
    await playBy(
      path,
      { battle, seed: 1, side: 0, ours: { type: 'sparring' }, theirs: bot, roundLimit: rounds },
      seat,
      venue,
    );
    const phases = Object.fromEntries([...seat.times].map(([phase, times]) => [phase, timingOf(times)]));
    return { units, sheets: side * side, path, phases, peakMb: process.resourceUsage().maxRSS / 1024 };
  };
  const paths = PATHS.filter((path) => venue || path !== 'bridge');
  for (const path of paths) await time(path, 4, 1);
  for (const [units, side] of SIZES) {
    for (const path of paths) {
      rows.push(await time(path, units, side));
      onRow(rows[rows.length - 1]);
    }
  }
  return rows;
}
