import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  truncateSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { ConnectionLost, HexlanceError } from '../game/errors.ts';
import { type Channel, channelOver } from '../wire/channel.ts';
import type { MegaMek } from './build.ts';
import { AS_PARENT, type Command, type Report, type ReportOf } from './control.ts';
import { javaTool, missingJava } from './java.ts';

export type EntryPoint = 'Host' | 'Bridge' | 'Probe' | 'Window';

/** The user's own saved choices, which would otherwise change the game. */
const PERSONAL_SETTINGS = new Set(['gameoptions.xml', 'clientsettings.xml']);
const STDERR_KEPT = 64 * 1024;

const TUNING: Record<EntryPoint, string[]> = {
  Host: ['-Xmx2g'],
  // The bridge does little work, so quick compiling and short pauses serve it best.
  Bridge: ['-Xmx1g', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1'],
  Probe: ['-Xmx2g', '-XX:+UseSerialGC'],
  Window: ['-Xmx2g'],
};

const running = new Set<Jvm>();
process.on('exit', () => {
  for (const jvm of running) jvm.stop();
});

/** A JVM on the user's MegaMek. It works in a scratch folder, and exits when we do. */
export class Jvm {
  readonly scratch: string;
  readonly #isKept: boolean;
  readonly #entry: EntryPoint;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #channel: Channel<Report, Command>;
  #stderr = '';
  #unstarted = false;

  /** `home` takes the place of the scratch folder, and is kept. */
  constructor(megamek: MegaMek, entry: EntryPoint, home?: string) {
    this.scratch = home ?? mkdtempSync(join(tmpdir(), 'hexlance-'));
    this.#isKept = home !== undefined;
    this.#entry = entry;
    cpSync(join(megamek.install, 'mmconf'), join(this.scratch, 'mmconf'), {
      recursive: true,
      dereference: true,
      filter: (file) => entry === 'Window' || !PERSONAL_SETTINGS.has(basename(file)),
    });
    mkdirSync(join(this.scratch, 'logs'), { recursive: true });
    const args = [
      ...TUNING[entry],
      '-XX:+DisplayVMOutputToStderr',
      '-Xlog:disable',
      ...['java.util', 'java.util.concurrent'].map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`),
      `-Djava.awt.headless=${entry !== 'Window'}`,
      '-Dfile.encoding=UTF-8',
      `-Dlog4j2.configurationFile=${join('mmconf', 'log4j2.xml')}`,
      `-Dhexlance.install=${megamek.install}`,
      `-Dhexlance.units=${megamek.units}`,
      ...['-cp', megamek.classPath, `hexlance.${entry}`],
    ];
    this.#child = spawn(javaTool('java'), args, { cwd: this.scratch, windowsHide: true });
    this.#child.on('error', () => {
      this.#unstarted = true;
    });
    this.#child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT);
    });
    this.#channel = channelOver(this.#child.stdout, this.#child.stdin, AS_PARENT);
    running.add(this);
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  get isRunning(): boolean {
    return (
      running.has(this) &&
      this.#child.exitCode === null &&
      this.#child.signalCode === null &&
      !this.#child.stdout.readableEnded
    );
  }

  ask<T extends Report['type']>(command: Command, answer: T): Promise<ReportOf<T>> {
    this.#channel.send(command);
    return this.expect(answer);
  }

  /** Waits for a report of one type. Others go to `meanwhile`, and a failure is thrown. */
  async expect<T extends Report['type']>(type: T, meanwhile?: (report: Report) => void): Promise<ReportOf<T>> {
    for (;;) {
      const { done, value: report } = await this.#channel.incoming.next();
      if (done) throw this.#unstarted ? missingJava('java') : this.#death();
      if (report.type === type) return report as ReportOf<T>;
      if (report.type === 'failure') throw new HexlanceError(report.text);
      meanwhile?.(report);
    }
  }

  /** Moves what MegaMek has logged so far to the end of a file. */
  saveLog(file: string): void {
    const log = join(this.scratch, 'logs', 'megamek.log');
    // MegaMek writes on at its old offset, so a truncated log begins with a hole.
    const logged = existsSync(log) ? readFileSync(log, 'utf8').replaceAll('\0', '') : '';
    if (logged) truncateSync(log);
    appendFileSync(file, logged + this.#stderr);
    this.#stderr = '';
  }

  stop(): void {
    if (!running.delete(this)) return;
    this.#child.kill('SIGKILL');
    // Windows holds a dying process's files for a moment.
    if (!this.#isKept) rmSync(this.scratch, { recursive: true, force: true, maxRetries: 10 });
  }

  #death(): HexlanceError {
    const lastWords = this.#stderr.trim().split('\n').slice(-3).join('\n');
    return new ConnectionLost(`MegaMek's ${this.#entry.toLowerCase()} process ended unexpectedly. ${lastWords}`.trim());
  }
}
