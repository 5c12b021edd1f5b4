import { Presets, SingleBar } from 'cli-progress';

/** A bar on a terminal, and a plain line every so often anywhere else. */
export class Progress {
  readonly #bar: SingleBar;
  readonly #total: number;

  constructor(total: number, unit: string) {
    this.#total = total;
    const format = `${process.stderr.isTTY ? '{bar} ' : ''}{value}/{total} ${unit}, {eta_formatted} left {note}`;
    this.#bar = new SingleBar(
      { format, stream: process.stderr, noTTYOutput: true, notTTYSchedule: 15_000, etaBuffer: 40, linewrap: true },
      Presets.shades_classic,
    );
  }

  update(done: number, note = ''): void {
    if (this.#bar.isActive) this.#bar.update(done, { note });
    else this.#bar.start(this.#total, done, { note });
  }

  stop(): void {
    this.#bar.stop();
  }
}
