// What the arena can play. Anything else is refused by name, so that no game is played wrongly.

import type { BoardMap, Ground, TerrainKind } from '../game/board.ts';
import { NO_BASEMENT } from '../game/board.ts';
import type { Design } from '../game/design.ts';
import type { Scenario } from '../game/scenario.ts';
import { bodyPlan } from '../rules/body.ts';
import { unmodelledGear } from '../rules/unmodelled.ts';

const MISSING_TERRAIN: Partial<Record<TerrainKind, string>> = {
  magma: 'magma',
  geyser: 'geysers',
  fire: 'fire',
  smoke: 'drifting smoke',
  fuel_tank: 'fuel tanks',
  heavy_industrial: 'industrial zones',
};

/** A unit's own keys that the arena honours, or that change nothing. */
const UNIT_KEYS = new Set(['DeploymentRound', 'PilotHits', 'AutoEject', 'Commander']);

/** Conditions that are the same as none. */
const ORDINARY: Record<string, RegExp> = {
  PlanetaryConditionsTemperature: /^(-?[12]?\d|[34]\d|-30|50)$/,
  PlanetaryConditionsGravity: /^1(\.0*)?$/,
  PlanetaryConditionsAtmosphere: /^3$/,
  PlanetaryConditionsWindDir: /./,
  PlanetaryConditionsAllowTerrainChanges: /./,
};
const NONE = /^(false|[0,\s]+)$/i;

const WALL = 5;
const GROUND_MOTIONS = new Set(['biped', 'quad', 'tracked', 'wheeled', 'hover', 'foot', 'motorized', 'jump']);

function missingForGround({ terrain }: Ground): string[] {
  const level = (wanted: TerrainKind): number | undefined => terrain.find(({ kind }) => kind === wanted)?.level;
  const building = level('building') ?? 0;
  return [
    ...terrain.flatMap(({ kind }) => MISSING_TERRAIN[kind as TerrainKind] ?? []),
    // Unless a board says that there is none, MegaMek rolls for a basement.
    ...(building > 0 && level('bldg_basement_type') !== NO_BASEMENT ? ['basements'] : []),
    ...(building === WALL || level('bldg_class') || level('bldg_armor') ? ['walls, hangars and fortresses'] : []),
  ];
}

export function missingForBoard({ hexes }: BoardMap): string[] {
  return [...new Set(hexes.flatMap(missingForGround))];
}

export function missingForDesign(design: Design): string[] {
  const known = bodyPlan(design) && design.type !== 'protomek' && GROUND_MOTIONS.has(design.motion);
  return known
    ? unmodelledGear(design)
    : [`this kind of ${design.type.replace('_', ' ')}, which moves as "${design.motion}"`];
}

export function missingForScenario({ extras, factions }: Scenario): string[] {
  const settings = extras.filter(([key, value]) => !(ORDINARY[key] ?? NONE).test(value));
  const unitKeys = factions.flatMap(({ units }) =>
    units.flatMap((unit) => unit.extras.filter(([key]) => !UNIT_KEYS.has(key))),
  );
  return [...new Set([...settings, ...unitKeys].map(([key]) => `the setting ${key}`))];
}
