package hexlance;

import hexlance.Proto.Command;
import hexlance.Proto.Failure;
import hexlance.Proto.Report;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import megamek.common.Configuration;
import megamek.common.EquipmentType;

/** A JVM's line to the Hexlance process that started it: commands in, reports out. */
final class Control {
  interface Handler {
    void run(Command command) throws Exception;
  }

  private static final Frames PARENT =
      new Frames(System.in, new FileOutputStream(FileDescriptor.out));

  private Control() {}

  /** For a JVM that reads packets without MegaMek's main method, which would set their filter. */
  static void serveNetworked(Handler handler) throws InterruptedException {
    System.setOut(System.err);
    Release.filterPackets();
    serve(handler);
  }

  /** Runs commands one at a time, for as long as the parent lives. */
  static void serve(Handler handler) throws InterruptedException {
    // MegaMek and its logger print to standard output, which carries our frames.
    System.setOut(System.err);
    BlockingQueue<Command> commands = new LinkedBlockingQueue<>();
    daemon("Control", () -> readUntilOrphaned(commands));
    File install = new File(System.getProperty("hexlance.install"));
    Configuration.setDataDir(new File(install, "data"));
    Configuration.setDocsDir(new File(install, "docs"));
    // MegaMek writes its unit cache beside the unit files, so it is given a copy of them.
    Configuration.setUnitsDir(new File(System.getProperty("hexlance.units")));
    EquipmentType.initializeTypes();
    while (true) {
      Command command = commands.take();
      try {
        handler.run(command);
      } catch (Exception | LinkageError failure) {
        failure.printStackTrace();
        report(new Report().failure(new Failure().text(describe(failure))));
      }
    }
  }

  static String describe(Throwable failure) {
    return failure.getMessage() == null ? failure.toString() : failure.getMessage();
  }

  static void report(Report report) {
    try {
      PARENT.write(report.bytes());
    } catch (IOException orphaned) {
      Runtime.getRuntime().halt(0);
    }
  }

  static Thread daemon(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /** Our input closes however the parent dies, so no JVM outlives it. */
  private static void readUntilOrphaned(BlockingQueue<Command> commands) {
    try {
      for (byte[] frame = PARENT.read(); frame != null; frame = PARENT.read()) {
        commands.add(Command.read(frame));
      }
    } catch (IOException | RuntimeException broken) {
      broken.printStackTrace();
    }
    Runtime.getRuntime().halt(0);
  }
}
