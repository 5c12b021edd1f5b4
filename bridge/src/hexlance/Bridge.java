package hexlance;

import hexlance.Proto.Failure;
import hexlance.Proto.Hello;
import hexlance.Proto.Join;
import hexlance.Proto.Listening;
import hexlance.Proto.Nothing;
import hexlance.Proto.RefereeMessage;
import hexlance.Proto.Report;
import hexlance.Proto.SeatMessage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;
import megamek.common.Entity;

/** The bridge's entry point: waits for a seat, joins a server for it, and relays one game. */
public final class Bridge {
  static final int PROTOCOL = 1;
  private static final int GREETING_SECONDS = 30;

  private final Frames seat;
  private final CountDownLatch over = new CountDownLatch(1);

  private Bridge(Socket socket) throws IOException {
    socket.setTcpNoDelay(true);
    seat = new Frames(socket.getInputStream(), socket.getOutputStream());
  }

  public static void main(String[] args) throws InterruptedException {
    Control.serveNetworked(command -> join(command.join));
  }

  private static void join(Join join) throws Exception {
    List<Entity> units = Lobby.read(join.units);
    Socket socket;
    try (ServerSocket door =
        new ServerSocket(join.seatPort, 1, InetAddress.getByName(join.seatAddress))) {
      String address = door.getInetAddress().getHostAddress();
      Control.report(
          new Report().listening(new Listening().address(address).port(door.getLocalPort())));
      socket = door.accept();
    }
    try (socket) {
      new Bridge(socket).relay(join, units);
    }
    Control.report(new Report().left(new Nothing()));
  }

  private void relay(Join join, List<Entity> units) throws InterruptedException {
    SeatMessage first = read();
    Hello hello = first == null ? null : first.hello;
    if (hello == null || hello.protocol != PROTOCOL) {
      String theirs = hello == null ? "no hello" : "version " + hello.protocol;
      fail("The bridge speaks version " + PROTOCOL + " of the protocol, but got " + theirs);
      return;
    }
    String server = join.host + ":" + join.port;
    SeatClient client = new SeatClient(join, units, this::send);
    if (!client.connect()) {
      Failure failure = new Failure().text("No MegaMek server answers at " + server);
      send(new RefereeMessage().failure(failure.passing(true)));
      return;
    }
    Control.daemon("Seat", () -> listen(client));
    for (int seconds = 1; !over.await(1, TimeUnit.SECONDS); seconds++) {
      if (seconds == GREETING_SECONDS && !client.isSeated()) {
        fail("What listens at " + server + " did not greet us as a MegaMek server");
      }
      SwingUtilities.invokeLater(client::nudge);
    }
    SwingUtilities.invokeLater(() -> client.fail("The seat has left"));
  }

  private void listen(SeatClient client) {
    for (SeatMessage next = read(); next != null; next = read()) {
      SeatMessage message = next;
      SwingUtilities.invokeLater(() -> client.fromSeat(message));
    }
    over.countDown();
  }

  /** The seat's next message, or null when it has gone or broken the protocol. */
  private SeatMessage read() {
    try {
      byte[] frame = seat.read();
      return frame == null ? null : SeatMessage.read(frame);
    } catch (SocketException gone) {
      return null;
    } catch (IOException | RuntimeException broken) {
      fail("The bridge cannot read the seat's message: " + Control.describe(broken));
      return null;
    }
  }

  private void fail(String text) {
    send(new RefereeMessage().failure(new Failure().text(text)));
  }

  private void send(RefereeMessage message) {
    if (over.getCount() == 0) {
      return;
    }
    try {
      seat.write(message.bytes());
    } catch (IOException gone) {
      over.countDown();
    }
    if (message.result != null || message.failure != null) {
      over.countDown();
    }
  }
}
