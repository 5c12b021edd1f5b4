package hexlance;

import hexlance.Proto.Join;
import megamek.MegaMek;

/** The entry point that opens MegaMek's own window, as a client of a server. */
public final class Window {
  private Window() {}

  public static void main(String[] args) throws InterruptedException {
    Control.serve(command -> open(command.join));
  }

  private static void open(Join join) {
    MegaMek.main(
        new String[] {
          "-client",
          "-server",
          join.host,
          "-port",
          String.valueOf(join.port),
          "-playername",
          join.name
        });
  }
}
