import { mean } from '../game/collections.ts';
import type { UnitType } from '../game/design.ts';
import type { Seat } from '../seat/seat.ts';
import type { Tally } from '../seat/tally.ts';
import type { Lesson } from './train/lesson.ts';

export const RESULT = { file: 'result.json', format: 'hexlance-result', version: 1 } as const;

export interface Timing {
  mean: number;
  p95: number;
  max: number;
}

/** Something that stopped a game, and whose fault it was. */
export interface Incident {
  kind: 'stall' | 'crash';
  side: 'ours' | 'theirs' | 'referee';
  text: string;
}

export interface GameReport extends Tally {
  format: typeof RESULT.format;
  version: typeof RESULT.version;
  engine: string;
  release: string;
  scenario?: string;
  seed?: number;
  /** The one that we played. */
  faction: string;
  bot: string;
  opponent?: string;
  /** The winning factions. Null in a draw, and in a game that was stopped. */
  winner: string | null;
  /** 1 for our win, 0.5 for a draw. */
  score: number;
  rounds: number;
  incident?: Incident;
  moveMs: Timing;
  opponentMoveMs?: Timing;
  moveSamples: { ours: number[]; theirs: number[] };
  /** Played on JVMs that had just started, and so left out of an arm's timings. */
  cold?: boolean;
  seconds: number;
  /** The bot's process, and the host's JVM with Princess in it. */
  cpuSeconds?: { bot: number; host?: number };
  hostHeapMb?: number;
  /** Only in a training game. */
  lesson?: Lesson;
  /** Points of armor and structure lost, up to the phase in which each unit died. */
  damage: number;
  units: { type: UnitType; design: string; ours: boolean; destroyed: boolean }[];
}

/** All zero where there were no moves. */
export function timingOf(samples: readonly number[]): Timing {
  const sorted = samples.toSorted((a, b) => a - b);
  return {
    mean: mean(sorted, (ms) => ms) ?? 0,
    p95: sorted[Math.ceil(sorted.length * 0.95) - 1] ?? 0,
    max: sorted.at(-1) ?? 0,
  };
}

/** What a seat knows of its game. `startedAt` is a reading of `performance.now()`. */
export function reportOf(seat: Seat, bot: string, startedAt: number): GameReport {
  const { game, result, welcome } = seat;
  const winners = [...(game?.players.values() ?? [])].filter(({ team }) => team === result?.winningTeam);
  const units = [...(game?.mustered.values() ?? [])].map((unit) => ({
    type: unit.design.type,
    design: unit.design.name,
    ours: game?.teamOf(unit) === game?.team,
    destroyed: game?.destroyed.has(unit.id) ?? false,
  }));
  return {
    format: RESULT.format,
    version: RESULT.version,
    engine: welcome?.engine ?? 'unknown',
    release: welcome?.release ?? 'unknown',
    faction: game?.players.get(game.player)?.name ?? '',
    bot,
    winner: winners.length > 0 ? winners.map(({ name }) => name).join(' and ') : null,
    score: !result ? 0 : result.winningTeam === undefined ? 0.5 : Number(result.winningTeam === game?.team),
    rounds: result?.rounds ?? game?.round ?? 0,
    ...seat.tally,
    moveMs: timingOf(seat.moveMs),
    moveSamples: { ours: seat.moveMs, theirs: [] },
    seconds: (performance.now() - startedAt) / 1000,
    damage: game?.damageSeen ?? 0,
    units,
  };
}

/** Why a game does not show that the seat really played. Empty if it does. */
export function smokeFaults({ incident, decisions, byPhase }: GameReport): string[] {
  const moves = byPhase.movement;
  return [
    ...(incident ? [`the game ended in a ${incident.kind} (${incident.side}): ${incident.text}`] : []),
    ...(decisions.answered === 0 ? ['the seat answered no turn'] : []),
    ...(!moves || moves.candidates <= moves.answered ? ['the seat never had more than one move to choose from'] : []),
    ...(decisions.defaulted > 0 ? [`${decisions.defaulted} decisions were defaulted`] : []),
    ...(decisions.degraded > 0 ? [`${decisions.degraded} decisions were degraded`] : []),
  ];
}
