import { Option } from 'commander';
import type { Runner } from '../lab/arm/runner.ts';
import { defaultJobs, localRunner } from '../lab/arm/runner.ts';
import type { Engine } from '../lab/contestant.ts';
import type { Common } from './options.ts';
import { say } from './output.ts';

/** Pairs kept waiting for workers. */
const QUEUED = 64;

export const queueOption = (): Option =>
  new Option(
    '--queue <url>',
    `hand the games to "hexlance worker" through a Redis or Valkey, --jobs (${QUEUED}) pairs at a time`,
  );

/** Where a command's games are played: here, or on a queue's workers. */
export async function runnerFor(
  engine: Engine,
  { queue, jobs, megamek }: Common & { queue?: string; jobs?: number },
): Promise<Runner> {
  if (queue === undefined) return localRunner(engine, jobs ?? defaultJobs(engine), megamek, say);
  return (await import('../lab/arm/queue.ts')).queueRunner(queue, engine, jobs ?? QUEUED, say);
}
