import type { ArmSummary, Slice } from '../lab/arm/summary.ts';
import { countsText, engineText } from './game-text.ts';
import { percent, percentRange, table } from './output.ts';

const SCENARIOS_SHOWN = 24;

function sliceTable(title: string, slices: Slice[]): string {
  const worstFirst = slices.toSorted((a, b) => a.score - b.score);
  const rows = worstFirst
    .slice(0, SCENARIOS_SHOWN)
    .map(({ name, games, score, interval }) => [name, games, percent(score), percentRange(interval)]);
  const rest = slices.length - rows.length;
  return (
    table([title, 'Games', 'Score', '95% interval'], rows) +
    (rest > 0 ? `\n${rest} more, all scoring as well or better, are in summary.json` : '')
  );
}

/** Our times beside the opponent's, from the same games. */
export function timingTable({ moveMs, opponentMoveMs }: Pick<ArmSummary, 'moveMs' | 'opponentMoveMs'>): string {
  const rows = (['mean', 'p95', 'max'] as const).map((key) => [
    key,
    moveMs[key].toFixed(1),
    opponentMoveMs[key].toFixed(1),
    opponentMoveMs[key] > 0 ? (moveMs[key] / opponentMoveMs[key]).toFixed(3) : '',
  ]);
  return table(['Move, ms', 'Ours', 'Theirs', 'Ratio'], rows);
}

export function armText(arm: ArmSummary, folder: string): string {
  const { suite, sequential, perGame } = arm;
  const outcomes = Object.entries(arm.unitOutcomes).map(([type, { ours, theirs }]) => {
    const counts = arm.byUnitType[type];
    return [
      type,
      `${ours.destroyed} of ${ours.fielded}`,
      `${theirs.destroyed} of ${theirs.fielded}`,
      counts?.answered ?? 0,
      counts?.refused ?? 0,
      counts?.defaulted ?? 0,
    ];
  });
  const repeats = Object.entries(arm.refusalRepeats).map(([times, orders]) => `${orders} refused ${times}x`);
  const host = perGame.hostCpuSeconds === undefined ? '' : `, host and opponent ${perGame.hostCpuSeconds.toFixed(1)} s`;
  return [
    sliceTable('Scenario', arm.byScenario),
    sliceTable('Forces', arm.byComposition),
    table(['Unit type', 'We lost', 'They lost', 'Answered', 'Refused', 'Defaulted'], outcomes),
    timingTable(arm),
    `${arm.bot} against ${arm.opponent}, on ${engineText(arm)}`,
    `Suite:     ${suite.name} (${suite.scenarios} scenarios, ${suite.digest}), seed ${arm.seed}, commit ${arm.commit ?? `none (version ${arm.hexlance})`}`,
    `Score:     ${percent(arm.score)} (95%: ${percentRange(arm.interval)}) in ${arm.games} games: ${arm.wins} won, ${arm.draws} drawn, ${arm.losses} lost`,
    `Elo:       ${arm.elo.toFixed(0)} (${arm.eloInterval.map((elo) => elo.toFixed(0)).join(' to ')})`,
    `A claim:   ${arm.gamesToShow === null ? 'no number of games tells an even score from even' : `about ${arm.gamesToShow} games tell this score from 50%`}`,
    ...(sequential
      ? [
          `Test:      ${sequential.bounds.join(' against ')} normalised Elo: ${sequential.verdict}, LLR ${sequential.llr.toFixed(2)}. A stopped arm's interval is biased`,
        ]
      : []),
    `Decisions: ${countsText(arm.decisions)}`,
    `Refusals:  ${repeats.join(', ') || 'none'}`,
    `Incidents: ${arm.incidents.map(({ kind, side, scenario }) => `${kind} (${side}) in ${scenario}`).join('; ') || 'no stall or crash'}`,
    `A game:    ${perGame.rounds.toFixed(1)} rounds, ${perGame.damagePerRound.toFixed(1)} damage a round, ${perGame.seconds.toFixed(2)} s; CPU: bot ${perGame.botCpuSeconds.toFixed(2)} s${host}`,
    `Pace:      ${(arm.gamesPerSecond * 3600).toFixed(0)} games an hour`,
    `Saved in:  ${folder}`,
  ].join('\n');
}
