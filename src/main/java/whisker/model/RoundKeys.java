package whisker.model;

/**
 * The keys that a round writes to whisker.yaml beyond those of {@link Fact}. A value that is not known is left out.
 *
 * <p>Each entry under {@code runs} has {@code start}, {@code end}, {@code exit} and {@code check}, and also
 * {@code binary}, {@code load}, {@code disk} and, unless it succeeded, {@code failure}.
 */
public final class RoundKeys {
    /** Of a build: the round's folder name, which its builds share. */
    public static final String ROUND = "round";

    /** Of a build: {@code yes}, or {@code no} with both architectures. Scripts and jars have none. */
    public static final String NATIVE = "native";

    /** Of a build: the limit on open files. */
    public static final String OPEN_FILES = "open-files";

    /** Of a build: why the round ended early. */
    public static final String STOPPED = "stopped";

    /** Of a run: {@code sha256:} and the binary's digest when the run ended. */
    public static final String BINARY = "binary";

    /** Of a run: the share of all CPUs, from 0 to 1, that other processes used in the moment before it. */
    public static final String LOAD = "load";

    /** Of a run: bytes a second read from and written to all disks in the moment before it. */
    public static final String DISK = "disk";

    /** Of a run: why it got no time. */
    public static final String FAILURE = "failure";

    /** The file beside a round's builds that holds its plan. */
    public static final String PLAN_FILE = "plan.yaml";

    private RoundKeys() {}
}
