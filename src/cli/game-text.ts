import { groupBy } from '../game/collections.ts';
import type { Game } from '../game/game.ts';
import type { GameReport, Timing } from '../lab/game-report.ts';
import type { HostReport } from '../lab/hosting.ts';
import type { Counts } from '../seat/tally.ts';
import { say } from './output.ts';

export function sayRound(game: Game): void {
  const fighting = [...game.units.values()].filter(({ design }) => design.type !== 'crew');
  const byOwner = groupBy(fighting, ({ owner }) => owner);
  const sides = [...game.players.values()].map(({ id, name }) => `${name} ${byOwner.get(id)?.length ?? 0}`);
  say(`Round ${game.round}: ${sides.join(', ')}`);
}

export function engineText({ engine, release }: { engine: string; release: string }): string {
  return engine === 'megamek' ? `MegaMek ${release}` : engine === 'arena' ? 'the built-in arena' : engine;
}

function timingText({ mean, p95, max }: Timing): string {
  return `mean ${mean.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms, max ${max.toFixed(1)} ms`;
}

export function countsText({ answered, refused, defaulted, degraded, candidates }: Counts): string {
  return `${answered} answered, ${refused} refused, ${defaulted} defaulted, ${degraded} degraded; ${candidates} candidates weighed`;
}

export function gameText(report: GameReport, folder: string): string {
  const { incident, score, winner, rounds, bot, faction, opponent, opponentMoveMs } = report;
  const verdict = score === 1 ? 'We won' : score === 0 ? `We lost to ${winner}` : 'A draw';
  return [
    incident ? `The game stopped in round ${rounds}: ${incident.text}` : `${verdict} in ${rounds} rounds.`,
    `Engine:    ${engineText(report)}`,
    `Players:   ${bot} as ${faction}${opponent ? `, against ${opponent}` : ''}`,
    `Decisions: ${countsText(report.decisions)}`,
    `Our moves: ${timingText(report.moveMs)}`,
    ...(opponentMoveMs ? [`Theirs:    ${timingText(opponentMoveMs)}`] : []),
    `Logs:      ${folder}`,
  ].join('\n');
}

export function hostedText(report: HostReport, folder: string): string {
  return `${report.winner ? `${report.winner} won` : 'A draw'} in ${report.rounds} rounds, on ${engineText(report)}. Logs: ${folder}`;
}
