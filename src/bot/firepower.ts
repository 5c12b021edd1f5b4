import { sum } from '../game/collections.ts';
import { isGrapple } from '../game/design.ts';
import type { Unit } from '../game/unit.ts';
import { bears, canFlipArms, twistsOf } from '../rules/arcs.ts';
import { chanceOf, HOPELESS } from '../rules/dice.ts';
import { BRACKET_MODIFIERS, type Gun, gunsOf } from '../rules/guns.ts';
import { engineHeat, heatLevel } from '../rules/heat.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { platoonSalvo } from '../rules/salvo.ts';
import { firesHampered } from '../rules/shots.ts';

/** Target numbers, before the weapon's own part, that the tables cover. */
const NEEDS = 16;
const ORDINARY_NEEDS = 7;
const MOVE_HEATS = 10;
/** Guns are told apart by the bits of one number. */
const MOST_GUNS = 31;
const UNKNOWN = -128;

/** The guns that bear on some direction, for each way of twisting, and their damage as it is looked up. */
interface Battery {
  choices: Gun[][];
  /** By heat of movement and kind of target, then by range and target number. Damage plus one, and 0 until worked out. */
  tables: (Float32Array | undefined)[];
}

/** Bearings in which the same arcs hold: each hexside's line, and each wedge between two. */
const ZONES = Uint8Array.from(
  { length: 360 },
  (_, degrees) => 2 * Math.floor(degrees / 60) + (degrees % 60 === 0 ? 0 : 1),
);

/** The damage that a unit can expect to do without overheating, in any direction and at any range. */
export class Firepower {
  readonly longestRange: number;
  readonly #unit: Unit;
  readonly #guns: Gun[];
  readonly #heatToSpend: number;
  readonly #batteries: (Battery | undefined)[] = new Array(24).fill(undefined);
  readonly #alike = new Map<string, Battery>();
  #gains?: Int8Array;
  #peak?: number;

  constructor(rules: RuleSet, unit: Unit, heatTolerance: number) {
    this.#unit = unit;
    this.#guns = gunsOf(rules, unit)
      .filter(({ load }) => !isGrapple(load) && !load.indirect)
      .slice(0, MOST_GUNS);
    this.longestRange = Math.max(-1, ...this.#guns.map(({ salvos }) => salvos.length - 1));
    const { heat } = unit.condition;
    const room = heatTolerance - heatLevel(unit);
    // A pilot who is already too hot cools down over two rounds.
    this.#heatToSpend = heat.type === 'scale' ? heat.sinks - engineHeat(unit) + (room < 0 ? room / 2 : room) : Infinity;
  }

  /** `degrees` is where the target lies from the unit's facing. Against a platoon, damage is in troopers. */
  expected(
    degrees: number,
    hampered: boolean,
    range: number,
    needs: number,
    moveHeat: number,
    platoon: boolean,
  ): number {
    if (range > this.longestRange || needs >= NEEDS) return 0;
    const battery = this.#battery(degrees, hampered);
    const heat = moveHeat < MOVE_HEATS ? moveHeat : MOVE_HEATS - 1;
    const slot = platoon ? MOVE_HEATS + heat : heat;
    battery.tables[slot] ??= new Float32Array((this.longestRange + 1) * NEEDS);
    const table = battery.tables[slot];
    const index = range * NEEDS + Math.max(needs, 0);
    if (table[index] === 0) table[index] = 1 + this.#bestOf(battery, range, Math.max(0, needs), heat, platoon).damage;
    return table[index] - 1;
  }

  /** The guns that `expected` has in mind. */
  guns(degrees: number, hampered: boolean, range: number, needs: number, moveHeat: number, platoon: boolean): Gun[] {
    return this.#bestOf(this.#battery(degrees, hampered), range, needs, moveHeat, platoon).guns;
  }

  /** Damage to an ordinary target straight ahead, at a walk. */
  ahead(range: number): number {
    return this.expected(0, false, Math.max(1, range), ORDINARY_NEEDS, 1, false);
  }

  /** What its shots gain, on average by their damage, if a target's range bracket is read at a nearer range. */
  gainFromSpotter(range: number, nearer: number): number {
    const span = this.longestRange + 1;
    if (range >= span) return 0;
    this.#gains ??= new Int8Array(span * span).fill(UNKNOWN);
    const index = range * span + nearer;
    if (this.#gains[index] === UNKNOWN) this.#gains[index] = this.#gain(range, nearer);
    return this.#gains[index];
  }

  /** Damage at about its best range. */
  peak(): number {
    this.#peak ??= Math.max(this.ahead(1), this.ahead(3), this.ahead(7));
    return this.#peak;
  }

  #gain(range: number, nearer: number): number {
    const reaching = this.#guns.filter(({ salvos }) => range < salvos.length);
    const penalty = (at: number): number =>
      sum(reaching, ({ salvos, brackets }) => salvos[range].mean * BRACKET_MODIFIERS[brackets[at]]);
    return Math.round((penalty(range) - penalty(nearer)) / (sum(reaching, ({ salvos }) => salvos[range].mean) || 1));
  }

  #battery(degrees: number, hampered: boolean): Battery {
    const index = ZONES[degrees] * 2 + (hampered ? 1 : 0);
    this.#batteries[index] ??= this.#gather(ZONES[degrees] * 30, hampered);
    return this.#batteries[index];
  }

  #gather(degrees: number, hampered: boolean): Battery {
    const unit = this.#unit;
    const maskOf = (twist: number, flipped: boolean): number =>
      this.#guns.reduce(
        (mask, gun, bit) =>
          bears(gun.weapon, degrees, twist, flipped) && (!hampered || firesHampered(unit, gun))
            ? mask | (1 << bit)
            : mask,
        0,
      );
    const all = [
      ...twistsOf(unit, hampered).map((twist) => maskOf(twist, false)),
      canFlipArms(unit, hampered) ? maskOf(0, true) : 0,
    ];
    const masks = [...new Set(all)]
      .filter((mask) => !all.some((other) => other !== mask && (other & mask) === mask))
      .sort();
    const key = masks.join();
    const battery = this.#alike.get(key) ?? {
      choices: masks.map((mask) => this.#guns.filter((_, bit) => mask & (1 << bit))),
      tables: new Array(2 * MOVE_HEATS).fill(undefined),
    };
    this.#alike.set(key, battery);
    return battery;
  }

  #bestOf(
    { choices }: Battery,
    range: number,
    needs: number,
    moveHeat: number,
    platoon: boolean,
  ): { guns: Gun[]; damage: number } {
    let best = { guns: [] as Gun[], damage: 0 };
    for (const choice of choices) {
      const volley = withinHeat(choice, range, needs, this.#heatToSpend - moveHeat, platoon);
      if (volley.damage > best.damage) best = volley;
    }
    return best;
  }
}

export function hitChance(gun: Gun, range: number, needs: number): number {
  return chanceOf(needs + gun.aim + (gun.modifiers[range] ?? HOPELESS));
}

/** Takes each weapon's best load, and then the weapons that do most for their heat, while heat lasts. */
function withinHeat(
  bearing: Gun[],
  range: number,
  needs: number,
  heat: number,
  platoon: boolean,
): { guns: Gun[]; damage: number } {
  const useful: { gun: Gun; damage: number }[] = [];
  let wanted = 0;
  for (const gun of bearing) {
    const chance = hitChance(gun, range, needs);
    if (chance === 0) continue;
    const damage =
      chance * (platoon ? platoonSalvo(gun.load, gun.salvos[range], gun.shooters) : gun.salvos[range]).mean;
    const last = useful[useful.length - 1];
    if (last?.gun.weapon !== gun.weapon) useful.push({ gun, damage });
    else if (damage > last.damage) useful[useful.length - 1] = { gun, damage };
    wanted += gun.load.heat;
  }
  if (wanted > heat) useful.sort((a, b) => b.damage * a.gun.load.heat - a.damage * b.gun.load.heat);
  const volley = { guns: [] as Gun[], damage: 0 };
  let left = heat;
  for (const { gun, damage } of useful) {
    if (gun.load.heat > 0 && gun.load.heat > left) continue;
    left -= gun.load.heat;
    volley.guns.push(gun);
    volley.damage += damage;
  }
  return volley;
}
