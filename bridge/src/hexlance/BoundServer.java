package hexlance;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import megamek.common.Game;
import megamek.server.GameManager;
import megamek.server.Server;

/**
 * A MegaMek server on one address. The stock one listens on every interface and deserialises what
 * it is sent, so its socket is closed and replaced before it has accepted anything.
 */
final class BoundServer extends Server {
  // No initialiser: the base constructor starts the thread that reads this.
  private volatile boolean bound;

  private BoundServer(GameManager manager, ServerSocket socket)
      throws IOException, ReflectiveOperationException {
    super(null, 0, manager);
    Field field = field("serverSocket");
    ((ServerSocket) field.get(this)).close();
    field.set(this, socket);
    bound = true;
  }

  static BoundServer open(GameManager manager, String address, int port)
      throws IOException, ReflectiveOperationException {
    try {
      return new BoundServer(manager, new PromptSocket(InetAddress.getByName(address), port));
    } catch (IOException taken) {
      throw new IOException(
          "Cannot listen on " + address + ":" + port + ": " + taken.getMessage(), taken);
    }
  }

  /** Loads a scenario into a new server. `prepare` may change the game before anyone sees it. */
  static BoundServer stage(
      File file, Consumer<Game> prepare, GameManager manager, String address, int port)
      throws Exception {
    var scenario = Release.scenario(file);
    Game game = Game.class.cast(scenario.createGame());
    BoundServer server = open(manager, address, port);
    server.setGame(game);
    prepare.accept(game);
    scenario.applyDamage(manager);
    manager.calculatePlayerInitialCounts();
    return server;
  }

  String address() throws ReflectiveOperationException {
    return ((ServerSocket) field("serverSocket").get(this)).getInetAddress().getHostAddress();
  }

  /** The packet thread can miss a packet's arrival, and then sleeps until the next one. */
  void wake() throws ReflectiveOperationException {
    Object queue = field("packetQueue").get(this);
    synchronized (queue) {
      queue.notifyAll();
    }
  }

  /** Stopping can deadlock against the packet thread, so it is never waited on for long. */
  void stop() throws InterruptedException {
    Control.daemon("Stop", this::die).join(2000);
  }

  @Override
  public void run() {
    while (!bound) {
      LockSupport.parkNanos(1_000_000);
    }
    super.run();
  }

  private static Field field(String name) throws NoSuchFieldException {
    Field field = Server.class.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  /** A turn is a burst of small packets, which Nagle's algorithm would hold back. */
  private static final class PromptSocket extends ServerSocket {
    PromptSocket(InetAddress address, int port) throws IOException {
      super(port, 0, address);
    }

    @Override
    public Socket accept() throws IOException {
      Socket socket = super.accept();
      socket.setTcpNoDelay(true);
      return socket;
    }
  }
}
