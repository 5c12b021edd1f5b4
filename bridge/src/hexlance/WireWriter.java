package hexlance;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** Writes protobuf fields. A MegaMek install has no protobuf library, and we may add no jar. */
final class WireWriter {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  byte[] bytes() {
    return out.toByteArray();
  }

  void uint32(int field, int value) {
    if (value < 0) {
      // Most of MegaMek's sentinels are negative: none may cross as a number.
      throw new IllegalArgumentException("Field " + field + " is unsigned, but holds " + value);
    }
    varint(field << 3);
    varint(value);
  }

  void sint32(int field, int value) {
    varint(field << 3);
    varint((value << 1) ^ (value >> 31));
  }

  void bool(int field, boolean value) {
    uint32(field, value ? 1 : 0);
  }

  void float64(int field, double value) {
    varint(field << 3 | 1);
    long bits = Double.doubleToLongBits(value);
    for (int shift = 0; shift < 64; shift += 8) {
      out.write((int) (bits >>> shift));
    }
  }

  void string(int field, String value) {
    delimited(field, value.getBytes(StandardCharsets.UTF_8));
  }

  void delimited(int field, byte[] value) {
    varint(field << 3 | 2);
    varint(value.length);
    out.writeBytes(value);
  }

  private void varint(int value) {
    int rest = value;
    while ((rest & ~0x7f) != 0) {
      out.write(rest & 0x7f | 0x80);
      rest >>>= 7;
    }
    out.write(rest);
  }
}
