package whisker.model;

import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * Tells contents apart by their CRC-32C and their CRC-32. The two polynomials share no factor, so together they are a check
 * of 64 bits, and processors compute both at the speed of memory. It is no guard against forgery.
 */
public final class ContentHash {

    private final CRC32C first = new CRC32C();
    private final CRC32 second = new CRC32();

    public static String of(byte[] bytes) {
        ContentHash hash = new ContentHash();
        hash.add(bytes, 0, bytes.length);
        return hash.text();
    }

    public void add(byte[] bytes, int from, int length) {
        first.update(bytes, from, length);
        second.update(bytes, from, length);
    }

    /** Eight hexadecimal digits of each. */
    public String text() {
        return HexFormat.of().toHexDigits(first.getValue() << Integer.SIZE | second.getValue());
    }
}
