#!/usr/bin/env node
import { Command } from 'commander';
import { VERSION } from '../files/disk.ts';
import { HexlanceError } from '../game/errors.ts';
import { say } from './output.ts';

const COMMANDS: Record<string, () => Promise<{ register(program: Command): void }>> = {
  match: () => import('./match.ts'),
  play: () => import('./play.ts'),
  setup: () => import('./setup.ts'),
  doctor: () => import('./doctor.ts'),
  join: () => import('./join.ts'),
  host: () => import('./host.ts'),
  bot: () => import('./bot.ts'),
  view: () => import('./view.ts'),
  explain: () => import('./explain.ts'),
  smoke: () => import('./smoke.ts'),
  soak: () => import('./soak.ts'),
  bench: () => import('./bench.ts'),
  worker: () => import('./worker.ts'),
  compare: () => import('./compare.ts'),
  export: () => import('./export.ts'),
  scenarios: () => import('./scenarios.ts'),
  family: () => import('./family.ts'),
  spread: () => import('./spread.ts'),
  counterfactual: () => import('./counterfactual.ts'),
  features: () => import('./features.ts'),
  speed: () => import('./speed.ts'),
  scaling: () => import('./scaling.ts'),
  train: () => import('./train.ts'),
  ablate: () => import('./ablate.ts'),
  probe: () => import('./probe.ts'),
  roster: () => import('./roster.ts'),
};

// Exiting stops every JVM that we started, and the logs are already on disk.
process.on('SIGINT', () => process.exit(130));
process.on('SIGTERM', () => process.exit(143));
// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());

const program = new Command('hexlance').description('A bot for MegaMek, with an arena and a lab').version(VERSION);
// Only the command that is asked for is loaded, as some bring large libraries.
const asked = Object.hasOwn(COMMANDS, process.argv[2] ?? '') ? [COMMANDS[process.argv[2]]] : Object.values(COMMANDS);
for (const load of asked) (await load()).register(program);

try {
  await program.parseAsync();
} catch (error) {
  // A refusal by the system, such as a folder that cannot be written, is no bug of ours either.
  const expected = error instanceof HexlanceError || (error instanceof Error && 'syscall' in error);
  say(expected ? `hexlance: ${error.message}` : `hexlance: internal error: ${(error as Error).stack}`);
  process.exit(1);
}
