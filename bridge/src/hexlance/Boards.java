package hexlance;

import hexlance.Proto.BoardMap;
import hexlance.Proto.Ground;
import java.util.Arrays;
import megamek.common.Board;
import megamek.common.Building;
import megamek.common.Coords;
import megamek.common.Game;
import megamek.common.Hex;
import megamek.common.Terrain;
import megamek.common.Terrains;

/** Reads the board, and numbers its hexes. */
final class Boards {
  private Boards() {}

  static int number(Board board, Coords coords) {
    return coords.getY() * board.getWidth() + coords.getX();
  }

  static Coords coords(Board board, int hex) {
    return new Coords(hex % board.getWidth(), hex / board.getWidth());
  }

  static BoardMap map(Game game) {
    Board board = game.getBoard();
    BoardMap map = new BoardMap().width(board.getWidth()).height(board.getHeight());
    for (int hex = 0; hex < board.getWidth() * board.getHeight(); hex++) {
      Ground ground = ground(board, coords(board, hex));
      // A client is told only of the minefields that its player knows of.
      if (game.containsMinefield(coords(board, hex))) {
        ground.terrain(new Proto.Terrain().kind("minefield").level(1));
      }
      map.hexes(ground);
    }
    return map;
  }

  private static Ground ground(Board board, Coords coords) {
    Hex hex = board.getHex(coords);
    Building building = board.getBuildingAt(coords);
    Ground ground = new Ground().level(hex.getLevel());
    int[] types = hex.getTerrainTypes();
    Arrays.sort(types);
    for (int type : types) {
      Terrain terrain = hex.getTerrain(type);
      // The hex keeps the strength that a building began with.
      boolean strength = type == Terrains.BLDG_CF || type == Terrains.BRIDGE_CF;
      int level = strength && building != null ? building.getCurrentCF(coords) : terrain.getLevel();
      if (level != Terrain.LEVEL_NONE) {
        String kind = Terrains.getName(type);
        ground.terrain(new Proto.Terrain().kind(kind).level(level).exits(terrain.getExits()));
      }
    }
    return ground;
  }
}
