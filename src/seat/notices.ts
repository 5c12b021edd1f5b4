import type { Game } from '../game/game.ts';
import type { Update } from '../game/messages.ts';
import { unmodelledGear, unusedWeapons } from '../rules/unmodelled.ts';

/** Options that we allow for, or that change nothing in how a ground unit should fight. */
const KNOWN_OPTIONS =
  /^(double_blind|team_vision|hidden_units|minefields|indirect_fire|simultaneous_|(real_)?blind_drop|friendly_fire|push_off_board|check_victory|skip_|use_|achieve_|bv_|game_turn|commander_|team_init|individual_init|inf_|protos_|auto_abandon|tacops_start_fire|max_number_round|paranoid|rng_|dumping|set_|lobby_|show_|hide_|disable_|turn_timer|year|techlevel|canon|era_|allow_|no_.*_bv|exclusive_db|restrict_)/;
/** The bot allows for these, though the arena has no rule for them. */
const KNOWN_GEAR = /C3|ECM/;

/** Names, once each, what the game holds that the bot does not model. */
export class Notices {
  readonly #named = new Set<string>();

  /** For the log. */
  gearIn({ sheets }: Update): string[] {
    return sheets.flatMap(({ design }) =>
      [...unmodelledGear(design), ...unusedWeapons(design)]
        .filter((name) => !KNOWN_GEAR.test(name) && this.#isNews(name))
        .map((name) => `Not modelled: ${name}, first seen on ${design.name}`),
    );
  }

  /** For the table. */
  remarksOn(game: Game, { setting, placements }: Update): string[] {
    const options = setting?.options.filter((name) => !KNOWN_OPTIONS.test(name) && this.#isNews(name)) ?? [];
    const flier = placements.some(({ unit, position }) => position?.airborne && game.unit(unit).owner === game.player);
    return [
      ...(options.length > 0 ? [`I will play on legally, but I do not allow for: ${options.join(', ')}.`] : []),
      ...(flier && this.#isNews('flight')
        ? ['I do not fly well: my VTOLs will hover, and my fighters will leave the board.']
        : []),
    ];
  }

  #isNews(name: string): boolean {
    return !this.#named.has(name) && Boolean(this.#named.add(name));
  }
}
