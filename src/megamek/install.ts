import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { cacheFolder } from '../files/folders.ts';
import { HexlanceError } from '../game/errors.ts';
import type { Adapter } from './releases.ts';
import { ADAPTERS, DEFAULT_ADAPTER } from './releases.ts';

export const JAR = 'MegaMek.jar';

export function cachedRelease(version: string): string {
  return join(cacheFolder(), 'megamek', version);
}

/** The folder of a MegaMek install: the one named, else MEGAMEK_HOME, else one in the cache. */
export function findInstall(named?: string): string | undefined {
  const given = named ?? (process.env.MEGAMEK_HOME || undefined);
  if (given !== undefined) {
    if (existsSync(join(given, JAR))) return resolve(given);
    const source = named === undefined ? 'MEGAMEK_HOME' : '--megamek';
    throw new HexlanceError(`${source} names ${given}, which holds no ${JAR}. Name the folder of an unpacked release`);
  }
  const cached = existsSync(cachedRelease('')) ? readdirSync(cachedRelease('')) : [];
  return [DEFAULT_ADAPTER.release, ...cached.sort().reverse()]
    .map(cachedRelease)
    .find((folder) => existsSync(join(folder, JAR)));
}

export function requireInstall(named?: string): string {
  const install = findInstall(named);
  if (install !== undefined) return install;
  throw new HexlanceError(
    'No MegaMek was found. Run "hexlance setup", or name an install with --megamek DIR or MEGAMEK_HOME',
  );
}

/** A guess from the folders alone: a JDK that is too old cannot even ask a release its version. */
export function adapterByLayout(install: string): Adapter {
  return ADAPTERS.find(({ units }) => existsSync(join(install, 'data', units))) ?? DEFAULT_ADAPTER;
}
