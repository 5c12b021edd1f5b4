// The entry point of the thread that serves a live game. It reads the record from disk, as any other reader would.
import { parentPort, workerData } from 'node:worker_threads';
import { Run } from './run.ts';
import { serveRun } from './server.ts';

const { folder, port } = workerData as { folder: string; port: number };
const run = new Run(folder, true);
parentPort?.once('message', () => {
  run.playing = false;
});
parentPort?.postMessage((await serveRun(run, port)).url);
