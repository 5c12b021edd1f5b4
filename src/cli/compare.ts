import type { Command } from 'commander';
import { compareArms } from '../lab/arm/compare.ts';
import { type Common, jsonOption } from './options.ts';
import { emit, percent, table } from './output.ts';

export function register(program: Command): void {
  program
    .command('compare')
    .description('the paired difference of two arms on one suite')
    .argument('<a>', 'the folder of an arm')
    .argument('<b>', 'the folder of another')
    .addOption(jsonOption())
    .action((a: string, b: string, options: Common) => {
      const comparison = compareArms(a, b);
      const { arms, difference, interval, pairs, suite, engine, withinNoise } = comparison;
      const [points, low, high] = [difference, ...interval].map((share) => (100 * share).toFixed(1));
      const rows = arms.map(({ folder, bot, opponent, score }, arm) => [
        'AB'[arm],
        folder,
        bot,
        opponent,
        percent(score),
      ]);
      const text = [
        table(['', 'Arm', 'Bot', 'Opponent', 'Score'], rows),
        `A less B: ${points} points (95%: ${low} to ${high}), over ${pairs} pairs of ${suite}, engine ${engine}.`,
        withinNoise ? 'That is within noise.' : `${difference > 0 ? 'A' : 'B'} scores higher, beyond noise.`,
      ];
      emit(options, comparison, text.join('\n'));
    });
}
