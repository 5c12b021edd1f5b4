// What the arena can play. Anything else is refused by name, so that no game is played wrongly.
import type { BoardMap, TerrainKind } from '../game/board.ts';
import type { Design } from '../game/design.ts';
import type { Scenario } from '../game/scenario.ts';
import { bodyPlan } from '../rules/body.ts';
import { unmodelledGear } from '../rules/unmodelled.ts';

const MISSING_TERRAIN: Partial<Record<TerrainKind, string>> = {
  building: 'buildings',
  bridge: 'bridges',
  pavement: 'skids on pavement',
  road: 'skids on roads',
  ice: 'ice',
  swamp: 'bogging down',
  tundra: 'bogging down',
  snow: 'bogging down',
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

export function missingForBoard({ hexes }: BoardMap): string[] {
  return [
    ...new Set(
      hexes.flatMap(({ terrain }) => terrain.flatMap(({ kind }) => MISSING_TERRAIN[kind as TerrainKind] ?? [])),
    ),
  ];
}

export function missingForDesign(design: Design): string[] {
  if (!bodyPlan(design)) return [`${design.type.replace('_', ' ')} units that move as "${design.motion}"`];
  return [
    ...unmodelledGear(design),
    ...(design.parts.some(({ kind }) => kind === 'anti_missile') ? ['anti-missile systems'] : []),
  ];
}

export function missingForScenario({ extras, factions }: Scenario): string[] {
  const settings = extras.filter(([key, value]) => !(ORDINARY[key] ?? NONE).test(value));
  const unitKeys = factions.flatMap(({ units }) =>
    units.flatMap((unit) => unit.extras.filter(([key]) => !UNIT_KEYS.has(key))),
  );
  return [...new Set([...settings, ...unitKeys].map(([key]) => `the setting ${key}`))];
}
