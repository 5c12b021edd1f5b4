// An arm's pairs, handed to workers on other machines through BullMQ.
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { type Job, Queue, QueueEvents, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { HexlanceError, messageOf } from '../../game/errors.ts';
import type { Engine } from '../contestant.ts';
import type { Fixture } from '../fixture.ts';
import { codeDigest } from './provenance.ts';
import type { Leg, Runner } from './runner.ts';
import type { ArmGame } from './store.ts';

type Task = { fixture: Fixture; logs: boolean }[];
/** Logs are gzipped and in base 64, by their path in the game's folder. */
type Played = { game: ArmGame; logs: Record<string, string> }[];
type Say = (line: string) => void;

const LOG_PATH = /^(replay-\d\/)?\w+\.(jsonl|log)$/;
/** A worker that has not been heard from for this long is taken for dead, and its pair goes to another. */
const LEASE_MS = 10_000;
const KEPT_SECONDS = 3600;
const REMINDER_MS = 15_000;

/** A worker with other playing code never sees the arm's pairs. */
function queueName(engine: Engine): string {
  return `hexlance-${engine}-${codeDigest()}`;
}

/** Fails at once if nothing answers. Once connected, it waits out a restart. */
async function connect(url: string, say: Say): Promise<Redis> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) throw new HexlanceError('--queue must be a redis:// URL');
  const { host } = new URL(url);
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let fault: unknown;
  redis.on('error', (error) => {
    fault = error;
  });
  await redis.connect().catch((error) => {
    redis.disconnect();
    // The URL may hold a password, so only its host is named.
    throw new HexlanceError(`Cannot use the queue at ${host}: ${messageOf(fault ?? error)}`);
  });
  return redis.once('reconnecting', () => say(`Lost the queue at ${host}. Trying again until it is back`));
}

export async function queueRunner(url: string, engine: Engine, capacity: number, say: Say): Promise<Runner> {
  const connection = await connect(url, say);
  const queue = new Queue<Task, Played>(queueName(engine), { connection });
  const events = new QueueEvents(queue.name, { connection });
  // Each waiting pair listens, and `connect` reports a lost connection.
  for (const emitter of [queue, events]) emitter.setMaxListeners(0);
  queue.on('error', () => {});
  events.on('error', () => {});
  await events.waitUntilReady();
  const remind = async (): Promise<void> => {
    if ((await queue.getWorkersCount().catch(() => 1)) === 0)
      say(`No worker with this build of Hexlance serves the ${engine} engine. Start one: hexlance worker --queue URL`);
  };
  await remind();
  const reminder = setInterval(remind, REMINDER_MS);
  const run = randomUUID();
  const waiting = new Set<Job<Task, Played>>();
  return {
    capacity,
    async playPair(id: string, legs: Leg[]): Promise<void> {
      if (legs.some(({ fixture }) => fixture.battle.scenario.extras.some(([key]) => key === 'GameOptionsFile')))
        throw new HexlanceError('A scenario with a GameOptionsFile cannot be queued, as workers lack that file');
      const task = legs.map(({ fixture, folder }) => ({ fixture, logs: folder !== undefined }));
      const kept = { age: KEPT_SECONDS };
      const job = await queue.add(id, task, { jobId: `${run}-${id}`, removeOnComplete: kept, removeOnFail: kept });
      waiting.add(job);
      const played: Played = await job
        .waitUntilFinished(events)
        .catch((error) => Promise.reject(new HexlanceError(`A worker could not play a pair: ${messageOf(error)}`)));
      for (const [index, { folder, done }] of legs.entries()) {
        if (folder !== undefined) unpackLogs(played[index].logs, folder);
        done(played[index].game);
      }
      waiting.delete(job);
      await job.remove();
    },
    async close(): Promise<void> {
      clearInterval(reminder);
      // One that is being played cannot be removed, and expires instead.
      await Promise.allSettled([...waiting].map((job) => job.remove()));
      await Promise.all([events.close(), queue.close()]);
      connection.disconnect();
    },
  };
}

/** Plays one engine's pairs from the queue, until the process ends. */
export async function serveQueue(url: string, engine: Engine, runner: Runner, jobs: number, say: Say): Promise<void> {
  const connection = await connect(url, say);
  const play = async ({ name, data }: Job<Task, Played>): Promise<Played> => {
    say(`Playing ${name} on ${engine}`);
    const scratch = mkdtempSync(join(tmpdir(), 'hexlance-'));
    const played: Played = [];
    const legs = data.map(({ fixture, logs }, leg): Leg => {
      const folder = logs ? join(scratch, String(leg)) : undefined;
      return { fixture, folder, done: (game) => void played.push({ game, logs: folder ? packLogs(folder) : {} }) };
    });
    await runner.playPair(name, legs).finally(() => rmSync(scratch, { recursive: true, force: true }));
    return played;
  };
  const lease = { lockDuration: LEASE_MS, stalledInterval: LEASE_MS / 4, maxStalledCount: 5 };
  const worker = new Worker<Task, Played>(queueName(engine), play, { connection, concurrency: jobs, ...lease });
  worker.on('error', () => {}).on('failed', (job, error) => say(`Could not play ${job?.name}: ${error.message}`));
  await worker.waitUntilReady();
}

function packLogs(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(
    files.map((name) => [name.replaceAll('\\', '/'), gzipSync(readFileSync(join(folder, name))).toString('base64')]),
  );
}

function unpackLogs(logs: Record<string, string>, folder: string): void {
  for (const [name, packed] of Object.entries(logs).filter(([path]) => LOG_PATH.test(path))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), gunzipSync(Buffer.from(packed, 'base64')));
  }
}
