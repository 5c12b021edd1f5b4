import { join } from 'node:path';
import { teamOf } from '../arena/muster.ts';
import type { Battle } from '../files/battle.ts';
import type { Result } from '../game/messages.ts';
import { RunLog } from '../seat/run-log.ts';
import { type Address, addressText } from '../wire/tcp.ts';
import type { Contestant, Engine } from './contestant.ts';
import type { Timing } from './game-report.ts';

/** Who a faction is given to: one of our contestants, a bot that will connect, or a MegaMek client. */
export type Chair = Contestant | { type: 'bot' } | { type: 'person'; window?: boolean };

export interface Hosting {
  battle: Battle;
  seed: number;
  /** One for each faction. */
  chairs: Chair[];
  server: Address;
  /** Where the first bot's seat listens. */
  bots: Address;
  roundLimit?: number;
  folder: string;
  /** The faction whose game is recorded, whoever plays it. Hexlance's own seats always are. */
  watched?: number;
  say(line: string): void;
  /** Hears where the bots' seats listen, once they all do. */
  onReady?(doors: Address[]): void;
}

export const HOSTED = { format: 'hexlance-hosted', version: 1 } as const;

export interface HostReport {
  format: 'hexlance-hosted';
  version: 1;
  engine: Engine;
  release: string;
  winner: string | null;
  rounds: number;
  /** Princess's, where she played. */
  opponentMoveMs?: Timing;
}

export function botAddress({ bots, chairs }: Hosting, faction: number): Address {
  const before = chairs.slice(0, faction).filter(({ type }) => type === 'bot').length;
  return { ...bots, port: bots.port && bots.port + before };
}

export function seatFolder(folder: string, faction: number): string {
  return join(folder, `seat-${faction + 1}`);
}

export function logOf({ chairs, folder, watched }: Hosting, faction: number): RunLog | undefined {
  const chair = chairs[faction];
  const player = chair.type === 'hexlance' ? chair : undefined;
  return player || faction === watched ? new RunLog(seatFolder(folder, faction), player) : undefined;
}

export function invite({ battle, say }: Hosting, faction: number, door: Address): void {
  say(`${battle.scenario.factions[faction].name} waits for a bot: hexlance bot --connect ${addressText(door)}`);
}

export function hostReportOf(
  { battle: { scenario } }: Hosting,
  engine: Engine,
  release: string,
  { winningTeam, rounds }: Result,
): HostReport {
  const winners = scenario.factions.filter((_, index) => teamOf(scenario.factions, index) === winningTeam);
  return {
    ...HOSTED,
    engine,
    release,
    winner: winners.map(({ name }) => name).join(' and ') || null,
    rounds,
  };
}
