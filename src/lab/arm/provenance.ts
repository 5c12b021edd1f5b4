import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packaged, VERSION } from '../../files/disk.ts';

/** What code played an arm. */
export interface Provenance {
  hexlance: string;
  /** Null outside a git checkout. It ends in "-dirty" if the checkout had changes. */
  commit: string | null;
  /** A digest of the code that decides and referees games. */
  code: string;
}

const PLAYING_CODE = ['game', 'rules', 'bot', 'seat', 'arena'];

export function codeDigest(): string {
  const root = fileURLToPath(new URL('../..', import.meta.url));
  const hash = createHash('sha256');
  for (const folder of PLAYING_CODE.map((name) => join(root, name))) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
      /(?<!\.d)\.[jt]s$/.test(name),
    );
    for (const file of files.sort()) hash.update(readFileSync(join(folder, file)));
  }
  return hash.digest('hex').slice(0, 16);
}

export function provenance(): Provenance {
  return { hexlance: VERSION, commit: commit(), code: codeDigest() };
}

function commit(): string | null {
  // An installed copy may sit inside someone else's repository.
  if (!existsSync(packaged('.git'))) return null;
  try {
    const args = ['describe', '--always', '--dirty', '--abbrev=12', '--exclude=*'];
    return execFileSync('git', args, {
      cwd: packaged(''),
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
    }).trim();
  } catch {
    return null;
  }
}
