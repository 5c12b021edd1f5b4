import { type Command, Option } from 'commander';
import { sum } from '../game/collections.ts';
import { counterfactual } from '../lab/analysis/counterfactual.ts';
import { scoredDecisions } from '../lab/analysis/decisions.ts';
import { type Common, decimal, jsonOption } from './options.ts';
import { emit, percent, table } from './output.ts';

export function register(program: Command): void {
  program
    .command('counterfactual')
    .description('rescore logged menus with one feature removed or reweighted')
    .argument('<logs>', 'a decision log, or a folder that holds some')
    .argument('<feature>', 'a column, such as threat_added')
    .option('--scale <factor>', 'multiply its weight by this', decimal, 0)
    .addOption(new Option('--weight <value>', 'or give it this weight').argParser(decimal).conflicts('scale'))
    .addOption(jsonOption())
    .action(async (logs: string, named: string, options: Common & { scale: number; weight?: number }) => {
      const feature = named.trim().toLowerCase();
      const reweigh = (weight: number): number => options.weight ?? weight * options.scale;
      const byPhase = await counterfactual(scoredDecisions([logs]), feature, reweigh);
      const [decisions, acts, changed] = (['decisions', 'acts', 'changed'] as const).map((key) =>
        sum(byPhase, (phase) => phase[key]),
      );
      const rows = byPhase.map((row) => [
        row.phase,
        row.decisions,
        ...[row.acts, row.changed].map((count) => `${count} (${percent(count / row.decisions)})`),
      ]);
      const text = [
        table(['Phase', 'Decisions', `${feature} acts`, 'Would change'], rows),
        "A log keeps each decision's finalists only, so a changed bot may change more than these.",
      ];
      emit(options, { feature, decisions, acts, changed, byPhase }, text.join('\n'));
    });
}
