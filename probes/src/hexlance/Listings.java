package hexlance;

import hexlance.Proto.Catalogue;
import hexlance.Proto.Listing;
import hexlance.Proto.Row;
import hexlance.Proto.Table;
import megamek.common.Entity;
import megamek.common.Game;
import megamek.common.Mech;
import megamek.common.MechFileParser;
import megamek.common.MechSummary;
import megamek.common.MechSummaryCache;
import megamek.common.Player;
import megamek.common.loaders.EntityLoadingException;

/** Reads every ground design in the install, each as a crewed unit in a game. */
final class Listings {
  private Listings() {}

  static Catalogue all() {
    Catalogue catalogue = new Catalogue();
    for (MechSummary summary : MechSummaryCache.getInstance().getAllMechs()) {
      if (!summary
          .getUnitType()
          .matches("Mek|Tank|VTOL|Naval|Infantry|BattleArmor|ProtoMek|Gun Emplacement")) {
        continue;
      }
      try {
        Listing listing = listing(summary);
        // Writing it out is what finds a sentinel in a number's place.
        listing.bytes();
        catalogue.listings(listing);
      } catch (EntityLoadingException | RuntimeException failure) {
        catalogue.errors(summary.getName() + (summary.isCanon() ? " (canon): " : ": ") + failure);
      }
    }
    return catalogue;
  }

  /** The name of every design. The first call builds MegaMek's index of its unit files. */
  static Table names() {
    Row row = new Row();
    for (MechSummary summary : MechSummaryCache.getInstance().getAllMechs()) {
      row.cells(summary.getName());
    }
    return new Table().rows(row);
  }

  private static Listing listing(MechSummary summary) throws EntityLoadingException {
    Entity entity = new MechFileParser(summary.getSourceFile(), summary.getEntryName()).getEntity();
    Game game = new Game();
    Player owner = new Player(0, "Owner");
    game.addPlayer(0, owner);
    entity.setOwner(owner);
    game.addEntity(entity);
    boolean industrial = entity instanceof Mech && ((Mech) entity).isIndustrial();
    return new Listing()
        .design(Designs.of(entity, new Parts(entity)).name(summary.getName()))
        .year(Math.max(0, summary.getYear()))
        .clan(summary.isClan())
        .canon(summary.isCanon())
        .valid(!summary.getLevel().equals("F"))
        .military(!industrial && !entity.isSupportVehicle());
  }
}
