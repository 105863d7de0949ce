package whisker.round;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** What a file under test is: its digest, and the processor that it was made for. */
final class Binaries {
    private static final String X86_64 = "x86-64";
    private static final String ARM64 = "arm64";

    static final String HOST = System.getProperty("os.arch")
            .replaceFirst("^(amd64|x86_64)$", X86_64)
            .replace("aarch64", ARM64);

    private static final int HEADER_BYTES = 4096;
    private static final Map<Integer, String> ELF = Map.of(3, "x86", 40, "arm", 62, X86_64, 183, ARM64, 243, "riscv64");
    private static final Map<Integer, String> MACH_O = Map.of(0x0100_0007, X86_64, 0x0100_000c, ARM64);
    private static final Map<Integer, String> PE = Map.of(0x14c, "x86", 0x8664, X86_64, 0xaa64, ARM64);

    private Binaries() {}

    static String sha256(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return DigestUtils.sha256Hex(in);
        }
    }

    /** The value of {@link RoundKeys#NATIVE}. An emulated binary can be several times slower. */
    static String nativeTo(String host, Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            List<String> targets = targets(ByteBuffer.wrap(Arrays.copyOf(in.readNBytes(HEADER_BYTES), HEADER_BYTES))
                    .order(ByteOrder.LITTLE_ENDIAN));
            return targets.isEmpty()
                    ? ""
                    : targets.contains(host) ? "yes" : "no (" + String.join(" and ", targets) + " on " + host + ")";
        }
    }

    private static List<String> targets(ByteBuffer header) {
        int peOffset = header.getInt(0x3c);
        boolean isPe = header.getShort(0) == 0x5a4d && peOffset > 0 && peOffset < HEADER_BYTES - 6;
        Stream<String> targets = switch (Integer.reverseBytes(header.getInt(0))) {
            case 0x7f45_4c46 -> Stream.ofNullable(ELF.get((int) header.getChar(18)));
            case 0xcffa_edfe -> Stream.ofNullable(MACH_O.get(header.getInt(4)));
            // A universal binary lists its parts, big-endian, in entries of 20 bytes.
            case 0xcafe_babe ->
                IntStream.range(0, Math.min(8, Integer.reverseBytes(header.getInt(4))))
                        .boxed()
                        .flatMap(part ->
                                Stream.ofNullable(MACH_O.get(Integer.reverseBytes(header.getInt(8 + 20 * part)))));
            default -> isPe ? Stream.ofNullable(PE.get((int) header.getChar(peOffset + 4))) : Stream.empty();
        };
        return targets.toList();
    }
}
