import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { cachedRelease, JAR } from '../megamek/install.ts';
import { ADAPTERS, caveatOf, DEFAULT_ADAPTER } from '../megamek/releases.ts';
import { installRelease, releaseUrl } from '../megamek/setup.ts';
import { type Common, jsonOption } from './options.ts';
import { emit, say } from './output.ts';
import { Progress } from './progress.ts';

const MIB = 2 ** 20;

async function download(release: string, url: string): Promise<void> {
  say(`Downloading ${url}`);
  let progress: Progress | undefined;
  await installRelease(release, url, (received, total) => {
    progress ??= new Progress(Math.ceil(total / MIB), 'MiB');
    progress.update(Math.ceil(received / MIB));
  }).finally(() => progress?.stop());
}

export function register(program: Command): void {
  program
    .command('setup')
    .description('download an official MegaMek release into the cache')
    .option(
      '--release <version>',
      `as its download is tagged: ${ADAPTERS.map(({ release }) => release).join(', ')} or later`,
      DEFAULT_ADAPTER.release,
    )
    .option('--url <url>', "a mirror of that release's .tar.gz")
    .addOption(jsonOption())
    .action(async (options: Common & { release: string; url?: string }) => {
      const { release, url = releaseUrl(release) } = options;
      const caveat = caveatOf(release);
      if (caveat) say(caveat);
      const install = cachedRelease(release);
      const downloaded = !existsSync(join(install, JAR));
      if (downloaded) await download(release, url);
      emit(
        options,
        { release, install, downloaded },
        `MegaMek ${release} is ${downloaded ? 'now' : 'already'} in ${install}. Check it with: hexlance doctor`,
      );
    });
}
