package hexlance;

import hexlance.Proto.Command;
import hexlance.Proto.Report;

/** The probes' entry point: puts questions to MegaMek's rules, and reports the answers. */
public final class Probe {
  private static Theatre theatre;

  private Probe() {}

  public static void main(String[] args) throws InterruptedException {
    Control.serve(command -> Control.report(answer(command)));
  }

  private static Report answer(Command command) throws Exception {
    Report report = new Report();
    if (command.designs != null) {
      return report.catalogue(Listings.all());
    } else if (command.names != null) {
      return report.table(Listings.names());
    } else if (command.stage != null) {
      if (theatre != null) {
        theatre.close();
      }
      theatre = new Theatre(command.stage);
      return report.scene(theatre.opening());
    } else if (command.table != null) {
      return report.table(new Tables(theatre).named(command.table.name));
    } else if (command.arrange != null) {
      return report.scene(theatre.arrange(command.arrange));
    } else if (command.moves != null) {
      return report.stands(Reaches.tryMoves(theatre.game, command.moves.moves));
    } else if (command.stands != null) {
      return report.stands(Reaches.all(theatre.game, theatre.game.getEntity(command.stands.unit)));
    } else if (command.sight != null) {
      return report.sights(theatre.sights(command.sight.lines));
    } else if (command.menu != null) {
      return report.menu(theatre.menu(command.menu.unit));
    }
    return report.scene(theatre.volley(command.volley));
  }
}
