import type { Command } from 'commander';
import { examine } from '../megamek/doctor.ts';
import { type Common, jsonOption, megaMekOption } from './options.ts';
import { emit, say } from './output.ts';

export function register(program: Command): void {
  program
    .command('doctor')
    .description('check Node, Java, MegaMek and the bridge, and say how to mend each')
    .addOption(megaMekOption())
    .addOption(jsonOption())
    .action(async (options: Common) => {
      const checks = await examine(options.megamek, say);
      const ok = checks.every((check) => check.ok);
      const lines = checks.map(
        ({ name, ok: well, found, mend }) =>
          `${well ? 'ok  ' : 'FAIL'}  ${name.padEnd(8)}${found}${mend ? `\n${' '.repeat(14)}${mend}` : ''}`,
      );
      const verdict = ok ? 'Ready to play on MegaMek.' : 'Not ready for MegaMek. The arena needs only Node.';
      emit(options, { ok, checks }, [...lines, verdict].join('\n'));
      if (!ok) process.exitCode = 1;
    });
}
