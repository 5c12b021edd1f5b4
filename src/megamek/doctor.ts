import { messageOf } from '../game/errors.ts';
import { prepare } from './build.ts';
import { adapterByLayout, requireInstall } from './install.ts';
import { jdkVersion } from './java.ts';
import { DEFAULT_ADAPTER } from './releases.ts';
import { MegaMekVenue } from './venue.ts';

export interface Checkup {
  name: string;
  ok: boolean;
  found: string;
  /** What to do about it, if it is not well. */
  mend?: string;
}

const OLDEST_NODE = 20;
export const REPORT_IT = 'attach the report of "hexlance doctor" to a bug';

export async function checkup(name: string, mend: string, look: () => Promise<string>): Promise<Checkup> {
  try {
    return { name, ok: true, found: await look() };
  } catch (error) {
    return { name, ok: false, found: messageOf(error), mend };
  }
}

function atLeast(name: string, version: number, oldest: number): string {
  if (!(version >= oldest)) throw new Error(`${name} ${version} is too old`);
  return `${name} ${version}`;
}

/** Looks at all that a game on MegaMek needs. `named` is the folder given with --megamek. */
export async function examine(named: string | undefined, say: (line: string) => void): Promise<Checkup[]> {
  const megamek = await checkup('MegaMek', `"hexlance setup" downloads MegaMek ${DEFAULT_ADAPTER.release}`, async () =>
    requireInstall(named),
  );
  const { jdk, played } = megamek.ok ? adapterByLayout(megamek.found) : DEFAULT_ADAPTER;
  const jdks = `JDK ${jdk} or ${played ? 17 : 'later'}`;
  const needs = [
    await checkup('Node', `Install Node ${OLDEST_NODE} or later`, async () =>
      atLeast('Node', Number.parseInt(process.versions.node, 10), OLDEST_NODE),
    ),
    await checkup(
      'Java',
      `MegaMek needs ${jdks}; a JRE is not enough. Install one, such as Eclipse Temurin, and put it on the PATH or in JAVA_HOME`,
      async () => atLeast('JDK', await jdkVersion(), jdk),
    ),
    megamek,
  ];
  const ready = needs.every(({ ok }) => ok);
  const mend = ready ? `Use an unchanged MegaMek with ${jdks}. If this is one, ${REPORT_IT}` : 'Mend the above first';
  const bridge = await checkup('Bridge', mend, async () => {
    if (!ready) throw new Error('Not tried');
    const venue = new MegaMekVenue(await prepare(requireInstall(named), say));
    // A bridge joins no server until a bot connects, so this only shows that it starts and listens.
    await venue.bridge(0, { host: 'localhost', port: 0 }, 'doctor').finally(() => venue.close());
    return `It compiles and starts on MegaMek ${venue.megamek.release}`;
  });
  return [...needs, bridge];
}
