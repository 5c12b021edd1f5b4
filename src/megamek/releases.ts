// The MegaMek releases that the bridge runs on. docs/releases.md says how to add one.
import { HexlanceError } from '../game/errors.ts';

export interface Adapter {
  /** The first release that it serves, as its download is tagged. */
  release: string;
  /** It also serves every release after that. */
  andLater: boolean;
  /** We have played games on it, and not only read its source. */
  played: boolean;
  /** Folders in bridge/releases, compiled with the shared sources. */
  layers: string[];
  jdk: number;
  /** The folder of its unit files, in data/. */
  units: string;
  /** The name of its download, before the version. */
  archive: string;
  /** It has the Core Rules and CASPAR, which came together. */
  core: boolean;
}

const MODERN = { played: false, jdk: 21, units: 'mekfiles', archive: 'MegaMek' };

export const DEFAULT_ADAPTER: Adapter = {
  release: '0.49.12',
  andLater: false,
  played: true,
  layers: ['0.49', 'total-warfare'],
  jdk: 11,
  units: 'mechfiles',
  archive: 'megamek',
  core: false,
};

export const ADAPTERS: readonly Adapter[] = [
  DEFAULT_ADAPTER,
  { ...MODERN, release: '0.51.0', andLater: false, layers: ['0.51', 'total-warfare'], core: false },
  { ...MODERN, release: '0.51.00.1', andLater: true, layers: ['0.51', 'core'], core: true },
];

/** Zero padding is irregular, and a nightly build adds a suffix. Absent if it is no version. */
function numbersOf(release: string): number[] | undefined {
  return /^(\d+(?:\.\d+){2,3})(?:-[\w.-]+)?$/.exec(release)?.[1].split('.').map(Number);
}

export function adapterFor(release: string): Adapter {
  const numbers = numbersOf(release);
  const adapter = ADAPTERS.findLast(({ release: first, andLater }) => {
    const from = numbersOf(first) ?? [];
    const lead = [0, 1, 2, 3].map((place) => (numbers?.[place] ?? 0) - (from[place] ?? 0)).find(Boolean) ?? 0;
    return lead === 0 || (lead > 0 && andLater);
  });
  if (adapter) return adapter;
  const known = ADAPTERS.map(({ release: first, andLater }) => (andLater ? `${first} or later` : first));
  throw new HexlanceError(
    `The bridge does not run on MegaMek ${release}, only on ${known.join(', ')}. "hexlance setup" downloads one`,
  );
}

/** Absent for a release that we have played on. */
export function caveatOf(release: string): string | undefined {
  if (adapterFor(release).played) return undefined;
  return `Hexlance is untried on MegaMek ${release}. If anything fails, run "hexlance doctor" and attach its report to a bug.`;
}

/** Throws if a game asks for what a release lacks. */
export function checkOffered(release: string, { caspar, ruleSet }: { caspar: boolean; ruleSet?: string }): void {
  if (adapterFor(release).core || !(caspar || ruleSet === 'core')) return;
  const since = ADAPTERS.find(({ core }) => core)?.release;
  throw new HexlanceError(
    `MegaMek ${release} has no ${caspar ? 'CASPAR' : 'Core Rules'}. That needs ${since} or later`,
  );
}
