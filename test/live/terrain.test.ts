// Ground that only damage makes, which the probe check's fresh boards therefore lack. Skipped without a MegaMek.
import { describe, expect, test } from 'vitest';
import { Mover } from '../../src/rules/mover.ts';
import { follow } from '../../src/rules/path.ts';
import { fieldOf } from '../../src/rules/rule-set.ts';
import { Traffic } from '../../src/rules/traffic.ts';
import { install, playLive, sharedVenue } from '../support/live.ts';
import { battleOn, boardOf, building, idle, Witness } from '../support/table.ts';

const FALLEN_IN = 'building:1;bldg_cf:150;bldg_elev:2;bldg_basement_type:4;bldg_base_collapsed:1';
const STEPS = ['climb_off', 'forward'];
const outline = ({ design }, { hex, elevation, mpUsed }) => `${design.name} ${hex} ${elevation} ${mpUsed}`;

describe.skipIf(!install)('on a real MegaMek', () => {
  const shared = sharedVenue();

  test('a step into a fallen basement, along it and out of it ends where our rules say, at their cost', async () => {
    const rows = { 12: FALLEN_IN, 11: FALLEN_IN, 10: building(150, 2) };
    const board = boardOf((column, row) => [4, 8, 12].includes(column) && rows[row]);
    const walkers = ['Motorized Platoon (MG);N,4,13', 'Locust LCT-1V;N,8,13', 'Jump Platoon (Rifle);N,12,13'];
    const [foreseen, seen] = [[], []];
    const bot = {
      name: 'walker',
      decide(game, request) {
        const unit = game.units.get(request.units[0]);
        if (request.phase === 'firing' && unit.position.hexesMoved > 0) seen.push(outline(unit, unit.position));
        if (request.phase !== 'movement') return idle.decide(game, request);
        const stands = follow(new Mover(fieldOf(game), unit, new Traffic(unit, [], [])), STEPS);
        if (Array.isArray(stands)) foreseen.push(outline(unit, stands.at(-1)));
        return { order: { type: 'move', unit: unit.id, steps: Array.isArray(stands) ? STEPS : [] }, candidates: 1 };
      },
    };
    const seat = await playLive(shared, battleOn(board, walkers, ['Atlas AS7-D;S,8,2']), {
      rounds: 3,
      seat: new Witness({ bot }),
    });
    expect(seat.tally.decisions).toMatchObject({ refused: 0, defaulted: 0 });
    expect(seen).toHaveLength(9);
    expect(seen.sort()).toEqual(foreseen.sort());
  });
});
