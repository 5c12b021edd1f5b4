package hexlance;

import java.util.Vector;
import megamek.client.Client;
import megamek.common.Entity;
import megamek.common.Game;
import megamek.common.GameTurn;
import megamek.common.enums.GamePhase;
import megamek.common.event.GameCFREvent;

/** Answers the turns and questions that lie outside the four main phases. */
final class MinorTurns {
  private MinorTurns() {}

  static boolean isUnitless(Game game, GameTurn turn) {
    return game.getPhase().isDeployMinefields()
        || game.getPhase().isSetArtilleryAutohitHexes()
        || isVictorySetup(game)
        || turn instanceof GameTurn.UnloadStrandedTurn;
  }

  static void passUnitlessTurn(Client client) {
    if (client.getGame().getPhase().isDeployMinefields()) {
      client.sendDeployMinefields(new Vector<>());
    } else if (client.getGame().getPhase().isSetArtilleryAutohitHexes()) {
      client.sendArtyAutoHitHexes(new Vector<>());
    } else if (isVictorySetup(client.getGame())) {
      Release.keepObjectives(client);
    } else {
      client.sendUnloadStranded();
    }
  }

  /** False if this is not one of the phases in which hidden units may show themselves. */
  static boolean passPrephase(Client client, Entity entity) {
    Game game = client.getGame();
    boolean prephase = isPrephase(game);
    if (prephase) {
      client.sendPrephaseData(entity.getId());
    }
    return prephase;
  }

  /** The server stands still until these are answered. Each gets "no", or else the first choice. */
  static void declineFeedback(Client client, GameCFREvent event) {
    switch (event.getCFRType()) {
      case CFR_DOMINO_EFFECT:
        client.sendDominoCFRResponse(null);
        break;
      case CFR_AMS_ASSIGN:
        Release.assignFirstSalvo(client);
        break;
      case CFR_APDS_ASSIGN:
        client.sendAPDSAssignCFRResponse(0);
        break;
      case CFR_HIDDEN_PBS:
        client.sendHiddenPBSCFRResponse(null);
        break;
      case CFR_TELEGUIDED_TARGET:
        client.sendTelemissileTargetCFRResponse(0);
        break;
      case CFR_TAG_TARGET:
        client.sendTAGTargetCFRResponse(0);
        break;
      default:
        break;
    }
  }

  static boolean isPrephase(Game game) {
    return game.getPhase().isPremovement() || game.getPhase().isPrefiring();
  }

  static void reveal(Client client, Entity entity) {
    boolean moving = client.getGame().getPhase().isPremovement();
    client.sendActivateHidden(entity.getId(), moving ? GamePhase.MOVEMENT : GamePhase.FIRING);
    client.sendPrephaseData(entity.getId());
  }

  /** Empty unless this is the turn in which the passengers of stopped carriers may get out. */
  static int[] stranded(GameTurn turn) {
    return turn instanceof GameTurn.UnloadStrandedTurn
        ? ((GameTurn.UnloadStrandedTurn) turn).getEntityIds()
        : new int[0];
  }

  /** By its name, as only the newest releases have this phase. */
  private static boolean isVictorySetup(Game game) {
    return game.getPhase().name().equals("VICTORY_SETUP");
  }
}
