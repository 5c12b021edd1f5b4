package hexlance;

import hexlance.Proto.Finished;
import hexlance.Proto.Listening;
import hexlance.Proto.Posting;
import hexlance.Proto.PrincessSeat;
import hexlance.Proto.Progress;
import hexlance.Proto.Report;
import hexlance.Proto.Serve;
import hexlance.Proto.Stall;
import java.io.File;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import megamek.common.Compute;
import megamek.common.Configuration;
import megamek.common.Entity;
import megamek.common.Game;
import megamek.common.MMRandom;
import megamek.common.Player;

/** The host's entry point: serves scenarios without a window, one after another. */
public final class Host {
  private static final int WATCH_MS = 20;

  private Host() {}

  public static void main(String[] args) throws InterruptedException {
    Control.serveNetworked(command -> Control.report(new Report().finished(serve(command.serve))));
  }

  private static Finished serve(Serve serve) throws Exception {
    double cpuBefore = cpuSeconds();
    for (PrincessSeat seat : serve.princesses) {
      Opponent.behavior(seat);
    }
    Configuration.setBoardsDir(new File(serve.boards));
    // A warm host still holds the last game's dice.
    if (serve.dice == null) {
      Compute.setRNG(MMRandom.R_DEFAULT);
    } else {
      Compute.setRNG(new Dice(serve.dice));
    }
    Referee referee = new Referee(serve);
    BoundServer server =
        serve.scenario == null
            ? BoundServer.open(referee, serve.address, serve.port)
            : BoundServer.stage(
                new File(serve.scenario),
                game -> prepare(game, serve),
                referee,
                serve.address,
                serve.port);
    List<Opponent> princesses = new ArrayList<>();
    try {
      InetAddress bound = InetAddress.getByName(server.address());
      String local =
          (bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound).getHostAddress();
      for (PrincessSeat seat : serve.princesses) {
        princesses.add(new Opponent(seat, local, server.getPort()));
      }
      princesses.forEach(Opponent::connect);
      Control.report(
          new Report().listening(new Listening().address(server.address()).port(server.getPort())));
      Finished finished = watch(serve, server, referee);
      princesses.forEach(princess -> finished.princesses(princess.times()));
      System.gc();
      Runtime runtime = Runtime.getRuntime();
      return finished
          .cpuSeconds(cpuSeconds() - cpuBefore)
          .heapMb((runtime.totalMemory() - runtime.freeMemory()) / 1e6);
    } finally {
      referee.retire();
      server.stop();
      Control.daemon("Leave", () -> princesses.forEach(Opponent::die)).join(2000);
    }
  }

  private static void prepare(Game game, Serve serve) {
    // A warm host still holds the last game's rules, so they are set even if none are named.
    Rules.choose(game, serve.ruleSet == null ? Rules.inForce(game) : serve.ruleSet);
    serve.postings.forEach(posting -> post(game, posting));
  }

  private static void post(Game game, Posting posting) {
    Entity unit = unitOf(game, posting.faction, posting.pilot);
    unit.setHidden(posting.hidden);
    if (posting.ridesWith == null) {
      return;
    }
    Entity carrier = unitOf(game, posting.faction, posting.ridesWith);
    if (!carrier.canLoad(unit, false)) {
      throw new IllegalArgumentException(
          carrier.getShortNameRaw() + " cannot carry " + unit.getShortNameRaw());
    }
    carrier.load(unit, false);
    unit.setTransportId(carrier.getId());
    unit.setPosition(null);
    unit.setDeployed(carrier.isDeployed());
  }

  private static Entity unitOf(Game game, String faction, String pilot) {
    List<Entity> named =
        game.getEntitiesVector().stream()
            .filter(
                unit ->
                    unit.getOwner().getName().equals(faction)
                        && unit.getCrew().getName().equals(pilot))
            .collect(Collectors.toList());
    if (named.size() != 1) {
      throw new IllegalArgumentException(
          "Exactly one pilot of " + faction + " must be named " + pilot);
    }
    return named.get(0);
  }

  private static Finished watch(Serve serve, BoundServer server, Referee referee)
      throws InterruptedException, ReflectiveOperationException {
    int round = 0;
    while (referee.result() == null) {
      Thread.sleep(WATCH_MS);
      server.wake();
      // Loading a saved game replaces this.
      Game game = referee.getGame();
      if (game.getRoundCount() > round) {
        round = game.getRoundCount();
        Control.report(new Report().progress(new Progress().round(round)));
      }
      if (serve.stallSeconds != null && referee.idleSeconds() > serve.stallSeconds) {
        return new Finished().stall(stall(game));
      }
    }
    return new Finished().result(referee.result());
  }

  private static Stall stall(Game game) {
    Stall stall = new Stall().phase(game.getPhase().name());
    boolean byTurn = game.getPhase().hasTurns() && game.getTurn() != null;
    for (Player player : game.getPlayersList()) {
      if (byTurn ? game.getTurn().getPlayerNum() == player.getId() : !player.isDone()) {
        stall.waitingFor(player.getName());
      }
    }
    return stall;
  }

  private static double cpuSeconds() {
    Duration used = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    return used.toMillis() / 1e3;
  }
}
