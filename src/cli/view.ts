import type { Command } from 'commander';
import { writeWhole } from '../files/disk.ts';
import { HexlanceError } from '../game/errors.ts';
import { exportRun, LOSSES_EXPORTED } from '../viewer/export.ts';
import { newestRun, Run } from '../viewer/run.ts';
import { serveRun } from '../viewer/server.ts';
import { type Common, jsonOption, portNumber, RUNS } from './options.ts';
import { emit } from './output.ts';
import { openBrowser } from './watching.ts';

interface Options extends Common {
  port?: number;
  export?: string;
  open: boolean;
}

async function view(given: string | undefined, options: Options): Promise<void> {
  const file = options.export;
  // A slip of the shell's completion must not write a page over a record.
  if (file !== undefined && !/\.html?$/i.test(file))
    throw new HexlanceError(`--export ${file}: give a name that ends in .html`);
  const path = given ?? newestRun(RUNS);
  const run = new Run(path);
  if (file === undefined) {
    const { url } = await serveRun(run, options.port ?? 0);
    emit(options, { run: path, url }, `${path} is at ${url} until you press Ctrl-C`);
    if (options.open) await openBrowser(url);
  } else {
    writeWhole(file, await exportRun(run));
    emit(options, { run: path, file }, `Wrote ${file}`);
  }
}

export function register(program: Command): void {
  program
    .command('view')
    .description('look at a recorded game or an arm in a web page, and see why each order was given')
    .argument('[run]', `the folder of a game or an arm, or a record (default: the newest in ${RUNS}/)`)
    .option('--port <port>', "the page's port (default: any free one)", portNumber)
    .option('--no-open', 'print the address, and open no browser')
    .option(
      '--export <file.html>',
      `write one page that needs no server. For an arm it holds the first ${LOSSES_EXPORTED} lost games`,
    )
    .addOption(jsonOption())
    .action(view);
}
