import { join } from 'node:path';
import type { Command } from 'commander';
import { writeJson } from '../files/disk.ts';
import { doctorReport } from '../lab/doctor-report.ts';
import { runTrials } from '../lab/trials.ts';
import { prepare } from '../megamek/build.ts';
import { examine } from '../megamek/doctor.ts';
import { requireInstall } from '../megamek/install.ts';
import { type Common, jsonOption, megaMekOption, outOption, runFolder } from './options.ts';
import { emit, say } from './output.ts';

export function register(program: Command): void {
  program
    .command('doctor')
    .description('check Node, Java, MegaMek and the bridge, play a short game, check our rules, and write a report')
    .option('--quick', 'stop once the bridge compiles and starts, and write no report')
    .addOption(outOption())
    .addOption(megaMekOption())
    .addOption(jsonOption())
    .action(async (options: Common & { quick?: boolean }) => {
      const checks = await examine(options.megamek, say);
      const tries = !options.quick && checks.every((check) => check.ok);
      const trials = tries ? await runTrials(await prepare(requireInstall(options.megamek)), say) : undefined;
      checks.push(...(trials?.checks ?? []));
      const report = options.quick ? undefined : join(runFolder(options, 'doctor'), 'doctor.json');
      if (report) writeJson(report, doctorReport(checks, trials, options.megamek));
      const ok = checks.every((check) => check.ok);
      const lines = checks.map(
        ({ name, ok: well, found, mend }) =>
          `${well ? 'ok  ' : 'FAIL'}  ${name.padEnd(8)}${found}${mend ? `\n${' '.repeat(14)}${mend}` : ''}`,
      );
      const verdict = ok ? 'Ready to play on MegaMek.' : 'Not ready for MegaMek. The arena needs only Node.';
      emit(
        options,
        { ok, checks, report },
        [...lines, verdict, ...(report ? [`A report to attach to a bug is in ${report}`] : [])].join('\n'),
      );
      if (!ok) process.exitCode = 1;
    });
}
