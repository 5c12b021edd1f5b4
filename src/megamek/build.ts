import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import lockfile from 'proper-lockfile';
import { packaged, writeWhole } from '../files/disk.ts';
import { cacheFolder } from '../files/folders.ts';
import { HexlanceError } from '../game/errors.ts';
import { adapterByLayout, JAR } from './install.ts';
import { jdkVersion, runJava } from './java.ts';
import type { Adapter } from './releases.ts';
import { ADAPTERS, adapterFor, caveatOf } from './releases.ts';
import { bridgeSources, filesUnder } from './sources.ts';

/** A MegaMek install with the bridge compiled for it. */
export interface MegaMek {
  install: string;
  release: string;
  classPath: string;
  /** Our copy of its unit files, beside which MegaMek keeps its index of them. */
  units: string;
  /** This install's folder in our cache. */
  home: string;
}

const UNIT_FOLDERS = [...new Set(ADAPTERS.map(({ units }) => units))].flatMap((name) => [
  join('data', name),
  join('userdata', 'data', name),
]);

/** CI makes warnings fatal. A user's newer JDK may have new ones, which must not stop a game. */
const LINT = process.env.HEXLANCE_JAVA_LINT ? ['-Xlint:all,-path,-options', '-Werror'] : ['-nowarn'];

/** Compiles the bridge on first use. Everything is written to the cache, and nothing to the install. */
export async function prepare(install: string, say: (line: string) => void = () => {}): Promise<MegaMek> {
  const unitFiles = UNIT_FOLDERS.flatMap((folder) => filesUnder(join(install, folder)));
  const stamps = [join(install, JAR), ...unitFiles].filter((file) => !file.endsWith('.cache')).map(stampOf);
  const home = join(cacheFolder(), 'bridge', digest(stamps));
  const jars = [join(install, JAR), join(install, 'lib', '*')].join(delimiter);
  const release = await once(home, 'release', () => releaseOf(install, jars, home));
  const adapter = adapterFor(release);
  const caveat = caveatOf(release);
  if (caveat) say(caveat);
  const units = join(home, 'units');
  await once(home, 'units', async () => copyUnits(install, units));
  const sources = bridgeSources(adapter);
  const build = `classes-${digest([...LINT, ...sources.values()])}`;
  await once(home, build, async () => {
    say(`Compiling the bridge for MegaMek ${release} (first use only)`);
    return compile(sources, jars, adapter, join(home, build));
  });
  return { install, release, classPath: [join(home, build), jars].join(delimiter), units, home };
}

/** Does a step once, however many processes want it at the same time, and keeps its answer. */
export async function once(home: string, step: string, work: () => Promise<string>): Promise<string> {
  const marker = join(home, `${step}.done`);
  if (!existsSync(marker)) {
    mkdirSync(home, { recursive: true });
    const unlock = await lockfile.lock(home, { retries: { retries: 1200, factor: 1, minTimeout: 250 } });
    try {
      if (!existsSync(marker)) writeWhole(marker, await work());
    } finally {
      await unlock();
    }
  }
  return readFileSync(marker, 'utf8');
}

async function releaseOf(install: string, jars: string, scratch: string): Promise<string> {
  const [found, { jdk }] = [await jdkVersion(), adapterByLayout(install)];
  if (found < jdk) throw new HexlanceError(`This MegaMek needs JDK ${jdk} or later, and JDK ${found} was found`);
  const args = ['-cp', jars, packaged('bridge/Version.java')];
  const printed = await runJava('java', args, 'read the release of that MegaMek', scratch);
  return /^release (\S+)/m.exec(printed)?.[1] ?? 'unknown';
}

function copyUnits(install: string, units: string): string {
  rmSync(units, { recursive: true, force: true });
  for (const folder of UNIT_FOLDERS.map((name) => join(install, name)).filter(existsSync)) {
    // The install's own index points back into the install.
    cpSync(folder, units, { recursive: true, dereference: true, filter: (file) => !file.endsWith('.cache') });
  }
  return units;
}

async function compile(
  sources: Map<string, string>,
  jars: string,
  { jdk, played }: Adapter,
  classes: string,
): Promise<string> {
  mkdirSync(classes, { recursive: true });
  for (const [name, text] of sources) writeFileSync(join(classes, name), text);
  // Renamed sources use raw types, which would be warned of.
  const options = ['--release', String(jdk), '-encoding', 'UTF-8', '-proc:none', ...(played ? LINT : ['-nowarn'])];
  await runJava('javac', [...options, '-cp', jars, '-d', '.', ...sources.keys()], 'compile the bridge', classes);
  return classes;
}

function stampOf(file: string): string {
  const { size, mtimeMs } = statSync(file);
  return `${file} ${size} ${mtimeMs}`;
}

function digest(parts: string[]): string {
  return createHash('sha256').update(parts.join('\0')).digest('hex').slice(0, 16);
}
