import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar';
import { cacheFolder } from '../files/folders.ts';
import { HexlanceError, messageOf } from '../game/errors.ts';
import { cachedRelease, JAR } from './install.ts';
import { adapterFor } from './releases.ts';

export function releaseUrl(release: string): string {
  return `https://github.com/MegaMek/megamek/releases/download/v${release}/${adapterFor(release).archive}-${release}.tar.gz`;
}

/** Hears how many bytes have come, of how many. The total is 0 if the server does not say. */
export type OnBytes = (received: number, total: number) => void;

/** Downloads a release into the cache. It is unpacked elsewhere, and moved into place only when whole. */
export async function installRelease(release: string, url: string, onBytes: OnBytes): Promise<string> {
  const install = cachedRelease(release);
  if (existsSync(install)) throw new HexlanceError(`${install} exists but holds no ${JAR}. Move it away first`);
  mkdirSync(dirname(install), { recursive: true });
  const draft = mkdtempSync(join(cacheFolder(), 'download-'));
  const discard = (): void => rmSync(draft, { recursive: true, force: true, maxRetries: 10 });
  process.on('exit', discard);
  try {
    await unpack(url, draft, onBytes);
    if (!existsSync(join(draft, JAR))) throw new Error(`the archive holds no ${JAR}`);
    renameSync(draft, install);
    return install;
  } catch (error) {
    const { cause } = error as Error;
    throw new HexlanceError(`Could not install ${url}: ${messageOf(cause ?? error)}. Nothing was installed`);
  } finally {
    process.off('exit', discard);
    discard();
  }
}

async function unpack(url: string, folder: string, onBytes: OnBytes): Promise<void> {
  const { ok, status, headers, body } = await fetch(url);
  if (!ok || !body) throw new Error(`the server answered ${status}`);
  const total = Number(headers.get('content-length'));
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let received = 0;
    for await (const chunk of chunks) {
      received += chunk.length;
      onBytes(received, total);
      yield chunk;
    }
  }
  // Written synchronously, so that after a failure no write is left to race with the clearing up.
  await pipeline(counted(body), createGunzip(), extract({ cwd: folder, strip: 1, strict: true, sync: true }));
}
