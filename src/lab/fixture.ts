import type { Auditor } from '../arena/rounds.ts';
import type { Bot } from '../bot/decision.ts';
import type { Battle } from '../files/battle.ts';
import type { Game } from '../game/game.ts';
import type { Journal } from '../seat/journal.ts';
import { RunLog } from '../seat/run-log.ts';
import { Seat } from '../seat/seat.ts';
import { botOf, type Contestant, nameOf } from './contestant.ts';
import { type GameReport, type Incident, reportOf, timingOf } from './game-report.ts';

/** One game to be played. It is plain data, so that any worker can play it. */
export interface Fixture {
  battle: Battle;
  seed: number;
  /** Our faction, by its place in the scenario. The opponent takes all the others. */
  side: number;
  ours: Contestant;
  theirs: Contestant;
  roundLimit: number;
  /** In the arena, the report is to hold a lesson: the game's accounts and, if we explore, our draws. */
  study?: 'audit' | 'explore';
}

export interface PlayOptions {
  /** Where the logs go. Without it there are none. */
  folder?: string;
  onRound?: (game: Game) => void;
  /** Plays our side in place of the fixture's contestant. */
  bot?: Bot;
  /** Looks over the arena's shoulder. */
  auditor?: Auditor;
}

/** Our seat at a fixture, with its logs and its clocks. */
export class Sitting {
  readonly seat: Seat;
  readonly #fixture: Fixture;
  readonly #bot: Bot;
  readonly #log?: RunLog;
  readonly #startedAt = performance.now();
  readonly #cpuBefore = process.cpuUsage();

  constructor(fixture: Fixture, { folder, onRound, bot }: PlayOptions) {
    const { ours, seed } = fixture;
    this.#fixture = fixture;
    this.#bot = bot ?? botOf(ours, seed);
    const player = ours.type === 'hexlance' && !bot ? ours : undefined;
    this.#log = folder === undefined ? undefined : new RunLog(folder, player);
    this.seat = new Seat(this.#bot, this.#log);
    this.seat.onRound = onRound;
  }

  /** Closes the logs. */
  report(engine: string, theirMoves: number[], incident?: Incident): GameReport {
    const { battle, seed, side, theirs } = this.#fixture;
    if (incident) this.#log?.note(`${incident.kind} (${incident.side}): ${incident.text}`);
    this.#log?.close();
    const report = reportOf(this.seat, this.#bot.name, this.#startedAt);
    const { user, system } = process.cpuUsage(this.#cpuBefore);
    return {
      ...report,
      engine,
      scenario: battle.scenario.name,
      seed,
      faction: battle.scenario.factions[side].name,
      opponent: nameOf(theirs),
      // Our own stall or crash is a loss. Anyone else's is never a win.
      ...(incident && { incident, winner: null, score: incident.side === 'ours' ? 0 : 0.5 }),
      opponentMoveMs: timingOf(theirMoves),
      moveSamples: { ours: report.moveSamples.ours, theirs: theirMoves },
      cpuSeconds: { bot: (user + system) / 1e6 },
    };
  }
}

/** Someone else's bot that throws goes on passing, and beating that is no win. */
export function opponentFault({ theirs }: Fixture, seats: Map<number, Seat>): Incident | undefined {
  const text = theirs.type === 'module' ? [...seats.values()].find(({ fault }) => fault)?.fault : undefined;
  return text === undefined ? undefined : { kind: 'crash', side: 'theirs', text };
}

/** A seat for each of the other factions that a bot of ours plays. */
export function opposingSeats({ battle, seed, side, theirs }: Fixture, journal?: Journal): Map<number, Seat> {
  const others = [...battle.scenario.factions.keys()].filter((faction) => faction !== side);
  return new Map(others.map((faction) => [faction, new Seat(botOf(theirs, seed + faction + 1), journal)]));
}
