import type { Design } from '../game/design.ts';
import { isTroops } from '../game/design.ts';
import type { Hex } from '../game/hex.ts';
import { heightOf, type PlacedUnit, type Unit } from '../game/unit.ts';

interface Occupant {
  enemy: boolean;
  mek: boolean;
  troops: boolean;
  huge: boolean;
  tons: number;
  low: number;
  high: number;
}

const MOST_IN_A_HEX = 4;
const MOST_FRIENDS_IN_A_HEX = 2;

/** A superheavy Mek or a large support vehicle shares its hex with troops alone. */
function fillsHex({ type, tons, height }: Design): boolean {
  return type === 'mek' ? tons > 100 : height > 0;
}

/** The other units on the board, as they hinder one unit's move. */
export class Traffic {
  readonly #mek: boolean;
  readonly #troops: boolean;
  readonly #huge: boolean;
  readonly #height: number;
  readonly #occupants = new Map<Hex, Occupant[]>();
  /** By a hex's last byte. It spares nearly every step a look in the map. */
  readonly #maybe = new Uint8Array(256);

  constructor({ design }: Unit, friends: readonly PlacedUnit[], enemies: readonly PlacedUnit[]) {
    this.#mek = design.type === 'mek';
    this.#troops = isTroops(design);
    this.#huge = fillsHex(design);
    this.#height = design.height;
    for (const other of friends) this.#add(other, false);
    for (const other of enemies) this.#add(other, true);
  }

  /** A Mek may not enter an enemy Mek's hex. */
  barsEntry(hex: Hex, elevation: number): boolean {
    return (
      this.#maybe[hex & 255] === 1 &&
      this.#mek &&
      this.#beside(hex, elevation).some((other) => other.enemy && other.mek)
    );
  }

  /** A unit that enters an enemy's hex must stop there, though a Mek walks on past infantry. */
  barsExit(hex: Hex, elevation: number): boolean {
    return (
      this.#maybe[hex & 255] === 1 &&
      this.#beside(hex, elevation).some((other) => other.enemy && !(this.#mek && other.troops))
    );
  }

  barsStopping(hex: Hex, elevation: number): boolean {
    if (this.#maybe[hex & 255] === 0) return false;
    // MegaMek's reckoning of who shares a floor is erratic, so a Mek keeps out of any other's hex.
    if (this.#mek && this.#occupants.get(hex)?.some((other) => other.mek)) return true;
    const others = this.#beside(hex, elevation);
    if (!this.#troops && others.some((other) => !other.troops && (this.#huge || other.huge))) return true;
    return (
      others.length > 0 &&
      (others.length >= MOST_IN_A_HEX || others.filter((other) => !other.enemy).length >= MOST_FRIENDS_IN_A_HEX)
    );
  }

  /** What already weighs on a floor, a roof or a bridge. */
  tonsAt(hex: Hex, elevation: number): number {
    return this.#beside(hex, elevation).reduce((tons, other) => tons + (other.low === elevation ? other.tons : 0), 0);
  }

  #beside(hex: Hex, elevation: number): readonly Occupant[] {
    const here = this.#occupants.get(hex);
    return here ? here.filter(({ low, high }) => elevation <= high && elevation + this.#height >= low) : NOBODY;
  }

  #add({ design, position }: PlacedUnit, enemy: boolean): void {
    if (design.type === 'aerospace' && position.airborne) return;
    const low = position.elevation;
    this.#maybe[position.hex & 255] = 1;
    const occupant = {
      enemy,
      mek: design.type === 'mek',
      troops: isTroops(design),
      huge: fillsHex(design),
      tons: design.tons,
      low,
      high: low + heightOf(design, position),
    };
    this.#occupants.set(position.hex, [...(this.#occupants.get(position.hex) ?? []), occupant]);
  }
}

const NOBODY: readonly Occupant[] = [];
