// The file that "hexlance doctor" writes for a bug report. It says nothing of who ran it, or where.

import { homedir, hostname, tmpdir } from 'node:os';
import { dirname, isAbsolute, resolve } from 'node:path';
import { packaged, VERSION } from '../files/disk.ts';
import { cacheFolder } from '../files/folders.ts';
import type { Checkup } from '../megamek/doctor.ts';
import type { Trials } from './trials.ts';

const KIND = { format: 'hexlance-doctor', version: 1 } as const;
const TROUBLE = /^\s+at |Exception|Error\b|ERROR/;
const MOST_LOG_LINES = 80;

/** `named` is the folder given with --megamek. */
export function doctorReport(checks: Checkup[], trials: Trials | undefined, named?: string): unknown {
  const errors = (trials?.log ?? '')
    .split('\n')
    .filter((line) => TROUBLE.test(line))
    .slice(0, MOST_LOG_LINES)
    .map((line) => line.replaceAll(hostname(), '<host>').replace(/\b\d{1,3}(\.\d{1,3}){3}\b/g, '<address>'));
  const report = {
    ...KIND,
    hexlance: VERSION,
    platform: `${process.platform} ${process.arch}`,
    checks,
    game: trials?.game,
    rules: trials?.rules,
    errors,
  };
  const install = named ?? process.env.MEGAMEK_HOME;
  const folders = [
    [install && resolve(install), '<megamek>'],
    [install && isAbsolute(install) ? install : undefined, '<megamek>'],
    [process.env.JAVA_HOME, '<java>'],
    [cacheFolder(), '<cache>'],
    [resolve(packaged('')), '<hexlance>'],
    [process.cwd(), '<here>'],
    [tmpdir(), '<tmp>'],
    [homedir(), '~'],
  ]
    .flatMap(([path, name = '']) => (path && path !== dirname(path) ? [{ path, name }] : []))
    .sort((a, b) => b.path.length - a.path.length);
  return JSON.parse(JSON.stringify(report), (_, value) =>
    typeof value === 'string' ? folders.reduce((text, { path, name }) => text.replaceAll(path, name), value) : value,
  );
}
