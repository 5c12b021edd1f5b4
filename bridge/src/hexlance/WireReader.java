package hexlance;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;

/** Reads protobuf fields. Malformed input throws a runtime exception. */
final class WireReader {
  private static final int VARINT = 0;
  private static final int FIXED64 = 1;
  private static final int DELIMITED = 2;
  private static final int FIXED32 = 5;

  private final ByteBuffer in;
  private int wireType;

  WireReader(byte[] bytes) {
    in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  boolean hasMore() {
    return in.hasRemaining();
  }

  int nextField() {
    int tag = uint32();
    wireType = tag & 7;
    return tag >>> 3;
  }

  int uint32() {
    long value = 0;
    for (int shift = 0; shift < 70; shift += 7) {
      byte next = in.get();
      value |= (long) (next & 0x7f) << shift;
      if (next >= 0) {
        return (int) value;
      }
    }
    throw new IllegalArgumentException("A number does not end");
  }

  int sint32() {
    int value = uint32();
    return (value >>> 1) ^ -(value & 1);
  }

  boolean bool() {
    return uint32() != 0;
  }

  double float64() {
    return in.getDouble();
  }

  String string() {
    return new String(delimited(), StandardCharsets.UTF_8);
  }

  byte[] delimited() {
    int length = uint32();
    if (length < 0 || length > in.remaining()) {
      throw new IllegalArgumentException("A field runs past the end of its message");
    }
    byte[] value = new byte[length];
    in.get(value);
    return value;
  }

  /** Repeated numbers may come packed or one by one. */
  <T> void numbers(List<T> into, Function<WireReader, T> read) {
    if (wireType != DELIMITED) {
      into.add(read.apply(this));
      return;
    }
    WireReader packed = new WireReader(delimited());
    while (packed.hasMore()) {
      into.add(read.apply(packed));
    }
  }

  void skip() {
    switch (wireType) {
      case VARINT:
        uint32();
        break;
      case FIXED64:
        in.getLong();
        break;
      case DELIMITED:
        delimited();
        break;
      case FIXED32:
        in.getInt();
        break;
      default:
        throw new IllegalArgumentException("Unknown wire type " + wireType);
    }
  }
}
