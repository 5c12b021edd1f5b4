import type { Command } from 'commander';
import { groupBy } from '../game/collections.ts';
import { scoredDecisions } from '../lab/analysis/decisions.ts';
import { type Split, type SpreadReport, spreadOf } from '../lab/analysis/spread.ts';
import { type Common, jsonOption } from './options.ts';
import { emit, percent, table } from './output.ts';

const title = ({ phase, by, type }: Split): string => `${phase}, ${by} ${type}`;
const figure = (value: number): string => String(Number(value.toPrecision(3)));

function spreadText({ decisions, splits, exemptions, flags }: SpreadReport): string {
  const tables = splits.flatMap((split) => [
    `${title(split)}: ${split.candidates} candidates`,
    table(
      ['Feature', 'Applies', 'Range', 'Spread within', 'Varies in', 'At a clamp'],
      split.columns.map(({ feature, applies, range, spread, varies, clamped }) => [
        feature,
        percent(applies, 0),
        range?.map(figure).join(' to ') ?? '',
        figure(spread),
        percent(varies, 0),
        percent(clamped),
      ]),
    ),
    ...split.copies.map(({ features, correlation }) => `Copies: ${features.join(' and ')}, ${correlation.toFixed(3)}`),
  ]);
  const exempt = [...groupBy(exemptions, (one) => `${title(one)}, as ${one.reason}`)].map(
    ([why, group]) => `Exempt in ${why}: ${group.map(({ feature }) => feature).join(', ')}`,
  );
  const flagged = flags.map((flag) => `FLAG ${title(flag)}: ${flag.text}`);
  return [...tables, ...exempt, ...flagged, `${flags.length} flags in ${decisions} decisions`].join('\n');
}

export function register(program: Command): void {
  program
    .command('spread')
    .description('how each feature ranges, by type of actor and of target. It flags flat columns and copies')
    .argument('<logs...>', 'decision logs, or folders that hold some')
    .addOption(jsonOption())
    .action(async (logs: string[], options: Common) => {
      const report = await spreadOf(scoredDecisions(logs));
      emit(options, report, options.json ? `${report.flags.length} flags` : spreadText(report));
    });
}
