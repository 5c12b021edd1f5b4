import { stripVTControlCharacters } from 'node:util';
import Table from 'cli-table3';

/** Names come from other players and from files, and must not be able to drive the terminal. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n]/gu, ' ');
}

/** Progress and other asides. They go to standard error, which leaves standard output to the result. */
export function say(line: string): void {
  process.stderr.write(`${plain(line)}\n`);
}

/** Prints a command's result: with --json one document, and the text as an aside. */
export function emit({ json }: { json?: boolean }, document: unknown, text: string): void {
  if (json) say(text);
  process.stdout.write(`${json ? JSON.stringify(document, null, 2) : plain(text)}\n`);
}

export function table(head: string[], rows: (string | number)[][]): string {
  const drawn = new Table({ head, style: { head: [], border: [], compact: true } });
  for (const row of rows) drawn.push(row.map((cell) => plain(String(cell))));
  return drawn.toString();
}

export function percent(share: number, digits = 1): string {
  return `${(100 * share).toFixed(digits)}%`;
}

export function percentRange([low, high]: readonly number[]): string {
  return `${percent(low)} to ${percent(high)}`;
}
