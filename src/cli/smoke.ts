import type { Command } from 'commander';
import { smokeFaults } from '../lab/game-report.ts';
import { gameText } from './game-text.ts';
import { type MatchOptions, playMatch, withMatchOptions } from './match.ts';
import { emit } from './output.ts';

export function register(program: Command): void {
  withMatchOptions(program.command('smoke'))
    .description('play one game, and fail unless the seat really played it')
    .action(async (scenario: string | undefined, options: MatchOptions) => {
      const { report, folder } = await playMatch('smoke', scenario, options);
      const faults = smokeFaults(report);
      const verdict = faults.length === 0 ? 'The smoke test passed.' : `The smoke test failed: ${faults.join('; ')}.`;
      emit(options, { ...report, passed: faults.length === 0, faults }, `${gameText(report, folder)}\n${verdict}`);
      if (faults.length > 0) process.exitCode = 1;
    });
}
