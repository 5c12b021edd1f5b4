import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packaged } from '../../src/files/disk.ts';

/** A folder that goes when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'test-hexlance-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Starts a process, which is killed when the test ends. */
export function launch(command, args, options = {}) {
  const child = spawn(command, args, options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  onTestFinished(() => void child.kill('SIGKILL'));
  const says = async (pattern) => {
    await until(() => pattern.test(output.stderr + output.stdout) || child.exitCode !== null);
    const match = pattern.exec(output.stderr + output.stdout);
    if (!match) throw new Error(`It ended without saying ${pattern}:\n${output.stderr}`);
    return match;
  };
  return { child, output, ended, says };
}

/** Starts the built command. Unless `live`, it sees an empty cache and so no MegaMek. */
export function start(args, { live = false, cwd = scratch(), env = {} } = {}) {
  const bare = live ? {} : { HEXLANCE_CACHE: join(cwd, 'cache'), MEGAMEK_HOME: '' };
  const options = { cwd, env: { ...process.env, ...bare, ...env } };
  return launch(process.execPath, [packaged('dist/cli/main.js'), ...args.map(String)], options);
}

export function hexlance(args, options) {
  return start(args, options).ended;
}

/** The one document that a command prints with --json. */
export async function json(args, options) {
  const { code, stdout, stderr } = await hexlance([...args, '--json'], options);
  if (code !== 0) throw new Error(`hexlance ${args.join(' ')} exited with ${code}:\n${stderr}`);
  return JSON.parse(stdout);
}

export async function until(holds) {
  while (!(await holds())) await new Promise((resolve) => setTimeout(resolve, 20));
}
