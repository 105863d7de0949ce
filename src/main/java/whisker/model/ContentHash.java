package whisker.model;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * Tells contents apart by their CRC-32C and their CRC-32. The two polynomials share no factor, so together they are a check
 * of 64 bits. It is no guard against forgery.
 *
 * <p>CRC-32 takes twice as long. So past 16 MiB it takes, in place of each 64 KiB, the CRC-32C of everything up to their end.
 */
public final class ContentHash {

    private static final int STRETCH = 64 << 10;
    private static final int IN_BOTH = 16 << 20;

    private final CRC32C first = new CRC32C();
    private final CRC32 second = new CRC32();
    private long added;

    public static String of(byte[] bytes) {
        ContentHash hash = new ContentHash();
        hash.add(bytes, 0, bytes.length);
        return hash.text();
    }

    public void add(byte[] bytes, int from, int length) {
        for (int at = from, count; at < from + length; at += count) {
            count = Math.min(from + length - at, STRETCH - (int) (added % STRETCH));
            first.update(bytes, at, count);
            if (added < IN_BOTH) {
                second.update(bytes, at, count);
            } else if ((added + count) % STRETCH == 0) {
                second.update(ByteBuffer.allocate(Integer.BYTES)
                        .putInt((int) first.getValue())
                        .array());
            }
            added += count;
        }
    }

    /** Eight hexadecimal digits of each. */
    public String text() {
        return HexFormat.of().toHexDigits(first.getValue() << Integer.SIZE | second.getValue());
    }
}
