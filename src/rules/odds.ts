const LONGEST = 512;

/** The chance of each amount of damage. It is reused, so that weighing a volley allocates nothing. */
export class Odds {
  readonly chances = new Float64Array(LONGEST);
  /** The most that can have landed. */
  top = 0;
  /** Anything past this is counted as this. */
  #cap = 0;
  static readonly #scratch = new Float64Array(LONGEST);

  /** Nothing has landed yet. */
  reset(cap: number): this {
    this.chances[0] = 1;
    this.top = 0;
    this.#cap = Math.min(cap, LONGEST - 1);
    return this;
  }

  /** With probability `chance`, adds an independent amount: `more` from `skip` up, what is below as 0. */
  add(more: Float64Array, moreTop: number, chance: number, skip = 0): void {
    if (moreTop <= skip) return;
    const { chances, top } = this;
    const next = Odds.#scratch;
    const newTop = Math.min(this.#cap, top + moreTop - skip);
    let nothing = 1 - chance;
    for (let amount = 0; amount <= skip; amount++) nothing += chance * more[amount];
    for (let damage = 0; damage <= newTop; damage++) next[damage] = damage <= top ? chances[damage] * nothing : 0;
    for (let amount = skip + 1; amount <= moreTop; amount++) {
      const weight = chance * more[amount];
      if (weight === 0) continue;
      for (let damage = 0; damage <= top; damage++) {
        const total = damage + amount - skip;
        next[Math.min(total, newTop)] += chances[damage] * weight;
      }
    }
    for (let damage = 0; damage <= newTop; damage++) chances[damage] = next[damage];
    this.top = newTop;
  }

  /** Adds whatever of another amount gets past `absorbed`. */
  addExcess(other: Odds, absorbed: number): void {
    this.add(other.chances, other.top, 1, absorbed);
  }

  atLeast(damage: number): number {
    let chance = 0;
    for (let amount = damage; amount <= this.top; amount++) chance += this.chances[amount];
    return Math.min(1, chance);
  }

  /** The mean of what gets past `absorbed`. */
  meanExcess(absorbed: number): number {
    let mean = 0;
    for (let amount = absorbed + 1; amount <= this.top; amount++) mean += (amount - absorbed) * this.chances[amount];
    return mean;
  }
}
