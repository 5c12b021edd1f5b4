import { sum, upTo } from '../game/collections.ts';
import { HexlanceError } from '../game/errors.ts';
import { DIRECTIONS } from '../game/hex.ts';
import { LIMITS } from '../game/limits.ts';
import {
  EDGES,
  type Faction,
  type Mapsheet,
  RULE_SET_NAMES,
  type Scenario,
  type ScenarioUnit,
} from '../game/scenario.ts';
import { Properties } from './properties.ts';

export const RANDOM_SHEET = 'RANDOM';
/** Our own keys, which MegaMek ignores. */
const HANDICAP = 'HexlanceHandicap';
const RULES = 'HexlanceRules';
export const RIDES_WITH = 'HexlanceRidesWith';
export const HIDDEN = 'HexlanceHidden';
const ROTATE = 'rotate:';

export const HIGHEST_TEAM = 5;

// The keys that we hand on to MegaMek, in its spelling. Any other is ignored, as MegaMek ignores it.
// biome-ignore format: a table
const GAME_KEYS = [
  'GameOptionsFile', 'BridgeCF',
  ...['Temperature', 'Gravity', 'Light', 'Weather', 'Wind', 'WindDir', 'Atmosphere', 'Fog', 'WindShiftingStr',
    'WindMin', 'WindMax', 'WindShiftingDir', 'BlowingSand', 'EMI', 'AllowTerrainChanges',
  ].map((name) => `PlanetaryConditions${name}`),
];
// biome-ignore format: a table
const UNIT_KEYS = [
  'Damage', 'DamageSpecific', 'CritHit', 'SetAmmoTo', 'SetAmmoType', 'PilotHits', 'Advantages', 'AutoEject',
  'Commander', 'DeploymentRound', 'Altitude', RIDES_WITH, HIDDEN,
];

/** Reads a MegaMek scenario, version 1. */
export function parseScenario(text: string, path: string): Scenario {
  const file = new Properties(text, path);
  if (file.one('MMSVersion') !== '1') {
    throw new HexlanceError(`${path} is not a version 1 MegaMek scenario: it has no line "MMSVersion=1"`);
  }
  const columns = file.whole('BoardWidth', 1, 1, LIMITS.boardSide);
  const rows = file.whole('BoardHeight', 1, 1, LIMITS.boardSide);
  const named = file.list('Maps');
  if (named.length === 0) throw new HexlanceError(`${path} has no "Maps" line`);
  const factions = parseFactions(file);
  const mines = factions.map(({ name }) => `Minefields_${name}`);
  return {
    name: file.all('Name')[0] ?? '',
    columns,
    rows,
    sheets: upTo(columns * rows).map((index) => parseSheet(named[index] ?? RANDOM_SHEET)),
    random: {
      width: file.whole('MapWidth', 16, 1, LIMITS.boardSide),
      height: file.whole('MapHeight', 17, 1, LIMITS.boardSide),
      folders: file.list('RandomDirs'),
    },
    factions,
    ...(file.one(HANDICAP)?.toLowerCase() === 'true' && { handicap: true }),
    ...parseRules(file),
    extras: [...GAME_KEYS, ...mines].flatMap((key) => file.all(key).map((value): [string, string] => [key, value])),
  };
}

function parseRules(file: Properties): Pick<Scenario, 'ruleSet'> {
  const given = file.one(RULES);
  if (given === undefined) return {};
  const ruleSet = RULE_SET_NAMES.find((name) => name === given.toLowerCase());
  if (!ruleSet) throw file.fault(RULES, `"${given}" is not one of ${RULE_SET_NAMES.join(', ')}`);
  return { ruleSet };
}

function parseSheet(entry: string): Mapsheet {
  const rotated = entry.toLowerCase().startsWith(ROTATE);
  const name = entry
    .slice(rotated ? ROTATE.length : 0)
    .trim()
    .replaceAll('\\', '/')
    .replace(/\.board$/i, '');
  return { name: name.toUpperCase() === RANDOM_SHEET ? RANDOM_SHEET : name, rotated };
}

function parseFactions(file: Properties): Faction[] {
  const names = file.list('Factions');
  if (new Set(names.map((name) => name.toLowerCase())).size !== names.length || names.length < 2) {
    throw new HexlanceError(`${file.path}: "Factions" must name two or more different factions`);
  }
  const stray = file
    .keys()
    .find((key) => key.startsWith('unit_') && !names.some((name) => key.startsWith(`unit_${name.toLowerCase()}_`)));
  if (stray) throw file.fault(stray, `this unit belongs to none of the factions ${names.join(', ')}`);
  let team = 0;
  const factions = names.map((name): Faction => {
    team = file.whole(`Team_${name}`, team + 1, 0, 100);
    const zone = file.one(`Location_${name}`) ?? 'Any';
    const edge = EDGES.find((known) => known.toLowerCase() === zone.toLowerCase());
    if (!edge) throw file.fault(`Location_${name}`, `"${zone}" is not one of ${EDGES.join(', ')}`);
    const prefix = `unit_${name.toLowerCase()}_`;
    const keys = file.keys().filter((key) => key.startsWith(prefix) && !key.includes('_', prefix.length));
    return { name, team: Math.min(team, HIGHEST_TEAM), edge, units: keys.map((key) => parseUnit(file, key)) };
  });
  if (sum(factions, ({ units }) => units.length) > LIMITS.units) {
    throw new HexlanceError(`${file.path} has more than the limit of ${LIMITS.units} units`);
  }
  if (factions.filter(({ units }) => units.length > 0).length < 2) {
    throw new HexlanceError(
      `${file.path}: two factions must have units, as in "Unit_${names[0]}_1=Atlas AS7-D,Pilot,4,5"`,
    );
  }
  return factions;
}

function parseUnit(file: Properties, key: string): ScenarioUnit {
  const [design, pilot, gunnery, piloting, ...rest] = (file.one(key) ?? '').split(',').map((cell) => cell.trim());
  if (!design || !/^\d{1,2} \d{1,2}$/.test(`${gunnery} ${piloting}`)) {
    throw file.fault(key, 'expected "design,pilot,gunnery,piloting", then perhaps ",facing,column,row"');
  }
  // A number after the skills is the pilot's gender, which has no part in play.
  const [direction, column, row] = (/^-?\d+$/.test(rest[0]) ? rest.slice(1) : rest).filter(Boolean);
  const unit: ScenarioUnit = {
    design: design.replace(/\s+/g, ' '),
    pilot,
    gunnery: Number(gunnery),
    piloting: Number(piloting),
    extras: UNIT_KEYS.flatMap((name) => file.all(`${key}_${name}`).map((value): [string, string] => [name, value])),
  };
  if (column === undefined) return unit;
  // No hexside faces east or west. MegaMek leaves such a unit facing north, and its own scenarios have some.
  const facing = DIRECTIONS.indexOf(direction.toUpperCase().replace(/^[EW]$/, 'N'));
  if (facing < 0 || !/^\d+ \d+$/.test(`${column} ${row}`)) {
    throw file.fault(key, `a starting place is a facing (${DIRECTIONS.join(', ')}), a column and a row`);
  }
  return { ...unit, start: { column: Number(column) - 1, row: Number(row) - 1, facing } };
}

export function formatScenario(scenario: Scenario, comment?: string): string {
  const { name, columns, rows, sheets, random, factions, extras } = scenario;
  const lines: [string, string | number][] = [
    ['MMSVersion', 1],
    ['Name', name],
    ['MapWidth', random.width],
    ['MapHeight', random.height],
    ['BoardWidth', columns],
    ['BoardHeight', rows],
    ['Maps', sheets.map((sheet) => (sheet.rotated ? ROTATE : '') + sheet.name).join(',')],
    ['Factions', factions.map((faction) => faction.name).join(',')],
    ...extras,
    ...factions.flatMap(factionLines),
  ];
  if (scenario.handicap) lines.push([HANDICAP, 'true']);
  if (scenario.ruleSet) lines.push([RULES, scenario.ruleSet]);
  if (random.folders.length > 0) lines.push(['RandomDirs', random.folders.join(',')]);
  return `${comment ? `# ${comment}\n` : ''}${lines.map(([key, value]) => `${key}=${value}\n`).join('')}`;
}

function factionLines({ name, team, edge, units }: Faction): [string, string | number][] {
  return [
    [`Team_${name}`, team],
    [`Location_${name}`, edge],
    ...units.flatMap(({ design, pilot, gunnery, piloting, start, extras }, index): [string, string][] => {
      const key = `Unit_${name}_${index + 1}`;
      const place = start ? [DIRECTIONS[start.facing], start.column + 1, start.row + 1] : [];
      return [
        // MegaMek skips a line with a second equals sign.
        [key, [design, pilot.replaceAll('=', '-'), gunnery, piloting, ...place].join(',')],
        ...extras.map(([extra, value]): [string, string] => [`${key}_${extra}`, value]),
      ];
    }),
  ];
}
