package hexlance;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Messages on a stream, each behind its length in four big-endian bytes. */
final class Frames {
  /** What we read is an order or a command, so this is far above any real one. */
  private static final int MAX_BYTES = 16 << 20;

  private final DataInputStream in;
  private final OutputStream out;

  Frames(InputStream in, OutputStream out) {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.out = out;
  }

  /** The next message, or null if the stream ends between two. */
  byte[] read() throws IOException {
    int first = in.read();
    if (first < 0) {
      return null;
    }
    try {
      long length = (long) first << 24 | in.readUnsignedByte() << 16 | in.readUnsignedShort();
      if (length > MAX_BYTES) {
        throw new IOException("A frame of " + length + " bytes is over the limit of " + MAX_BYTES);
      }
      byte[] message = new byte[(int) length];
      in.readFully(message);
      return message;
    } catch (EOFException cut) {
      throw new IOException("The connection ended in the middle of a frame", cut);
    }
  }

  synchronized void write(byte[] message) throws IOException {
    out.write(ByteBuffer.allocate(4 + message.length).putInt(message.length).put(message).array());
    out.flush();
  }
}
