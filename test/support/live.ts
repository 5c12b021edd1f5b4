import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { findInstall } from '../../src/megamek/install.ts';
import { MegaMekVenue } from '../../src/megamek/venue.ts';
import { play } from '../../src/seat/play.ts';
import { Seat } from '../../src/seat/seat.ts';
import { connectToReferee } from '../../src/wire/tcp.ts';
import { scratch } from './cli.ts';
import { idle, Witness } from './table.ts';

export const install = findInstall();
/** With seeded dice, a live game without Princess goes the same way each time. */
export const DICE = 1;

/** One warm MegaMek for the tests of a file. Call it inside their `describe`. */
export function sharedVenue() {
  const shared = {};
  beforeAll(async () => {
    shared.venue = await MegaMekVenue.open();
  });
  afterAll(() => shared.venue?.close());
  return shared;
}

/** The same battle, with some of MegaMek's options switched on. */
export function withOptions(battle, ...options) {
  const folder = scratch();
  const entries = options.map(
    (name) => `<gameoption><optionname>${name}</optionname><optionvalue>true</optionvalue></gameoption>`,
  );
  writeFileSync(join(folder, 'options.xml'), `<?xml version="1.0"?><options>${entries.join('')}</options>`);
  const extras = [...battle.scenario.extras, ['GameOptionsFile', 'options.xml']];
  return { ...battle, folder, scenario: { ...battle.scenario, extras } };
}

export async function takeSeat(venue, server, bridge, name, seat, entrance) {
  return play(seat, await connectToReferee(await venue.bridge(bridge, server, name, undefined, entrance)));
}

/** Plays a battle on MegaMek, and gives our seat. `others` are the other factions' seats, which by default do nothing. */
export async function playLive({ venue }, battle, { rounds = 5, seat = new Witness(), others = [] } = {}) {
  const hosted = await venue.serve(battle, {
    princesses: [],
    roundLimit: rounds,
    crewsHoldOut: false,
    stallSeconds: 60,
    dice: DICE,
  });
  const seats = battle.scenario.factions.map(({ name }, index) =>
    takeSeat(venue, hosted.address, index, name, index === 0 ? seat : (others[index - 1] ?? new Seat(idle))),
  );
  await Promise.all([hosted.finished, ...seats]);
  return seat;
}
