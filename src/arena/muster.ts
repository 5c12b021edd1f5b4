import type { Battle } from '../files/battle.ts';
import type { Board } from '../game/board.ts';
import { clamp } from '../game/collections.ts';
import type { Design } from '../game/design.ts';
import { HexlanceError } from '../game/errors.ts';
import type { Faction, ScenarioUnit } from '../game/scenario.ts';
import { type Position, restingAt } from '../game/unit.ts';
import { boostOf, freshCondition } from '../rules/condition.ts';
import { deploymentElevation } from '../rules/deployment.ts';
import { LETHAL_CREW_HITS } from '../rules/piloting.ts';
import type { Roster } from './roster.ts';
import { missingForBoard, missingForDesign, missingForScenario } from './supported.ts';
import type { Combatant } from './world.ts';

/** Past the teams that MegaMek has. */
const LONE_TEAMS = 6;

/** A faction on team 0 fights alone. */
export function teamOf(factions: readonly Faction[], index: number): number {
  return factions[index].team || LONE_TEAMS + index;
}

/** A scenario's units, ready to play. Throws, naming the rule, if the arena cannot play them rightly. */
export function muster({ scenario, map }: Battle, board: Board, roster: Roster): Combatant[] {
  const entries = scenario.factions.flatMap(({ units, edge }, owner) =>
    units.map((entry) => ({ entry, owner, edge, design: roster.design(entry.design) })),
  );
  const missing = [
    ...missingForScenario(scenario),
    ...missingForBoard(map),
    ...entries.flatMap(({ design }) => missingForDesign(design).map((rule) => `${rule} (${design.name})`)),
  ];
  if (missing.length > 0) {
    throw new HexlanceError(
      `The arena has no rule for ${[...new Set(missing)].join(', ')}. Play this scenario with --engine megamek`,
    );
  }
  return entries.map(({ entry, owner, edge, design: stock }, id): Combatant => {
    const setting = (key: string): string | undefined => entry.extras.find(([name]) => name === key)?.[1];
    const whole = (key: string): number => {
      if (!/^\d+$/.test(setting(key) ?? '0'))
        throw new HexlanceError(`The ${key} of ${stock.name} is not a whole number`);
      return Number(setting(key) ?? 0);
    };
    const ejects = setting('AutoEject');
    const design = ejects === undefined ? stock : { ...stock, autoEjects: ejects.toLowerCase() === 'true' };
    const fresh = { ...freshCondition(id, design), crewHits: clamp(whole('PilotHits'), 0, LETHAL_CREW_HITS - 1) };
    const unit = {
      id,
      owner,
      gunnery: entry.gunnery,
      piloting: entry.piloting,
      design,
      ruleSet: scenario.ruleSet,
      condition: fresh,
      done: false,
      canFall: design.type === 'mek',
    };
    const boost = boostOf(unit, fresh, 0);
    const condition = boost ? { ...fresh, boost } : fresh;
    const arrives = whole('DeploymentRound');
    return {
      ...unit,
      team: teamOf(scenario.factions, owner),
      edge,
      arrives,
      condition,
      before: condition,
      position: arrives > 0 ? undefined : startOf(board, design, entry),
      destroyed: false,
      fled: false,
      damageThisPhase: 0,
      rollsOwed: 0,
      mustFall: false,
      weaponHeat: 0,
      flamed: 0,
      dented: [],
      firedFrom: new Set(),
      armsFlipped: false,
      knockedOutIn: undefined,
      stunnedThrough: 0,
      motiveHits: new Set(),
      mascStrain: 0,
      boosted: false,
      ram: undefined,
    };
  });
}

function startOf(board: Board, design: Design, { start }: ScenarioUnit): Position | undefined {
  if (!start) return undefined;
  const hex = start.row * board.width + start.column;
  const elevation = deploymentElevation(board, design, hex);
  if (elevation === undefined) throw new HexlanceError(`${design.name} cannot start in hex ${board.name(hex)}`);
  return restingAt(hex, start.facing, elevation);
}
