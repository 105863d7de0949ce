package whisker.round;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import whisker.model.PrivateFiles;
import whisker.model.Secrets;
import whisker.model.Unit;
import whisker.text.Quantities;

/** Runs commands one at a time, and ends no process but theirs. */
final class Launcher {
    private static final Duration TICK = Duration.ofMillis(100);
    private static final int TICKS_BETWEEN_LOOKS = 10;
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** Ctrl-C reaches the command too, which may end before the round hears of it. */
    private static final Duration SIGNAL_DELAY = Duration.ofMillis(30);

    private static final int SHOWN_BYTES = 2000;

    /**
     * How a command ended.
     *
     * @param cutShort why Whisker ended it, or empty
     */
    record Ending(Instant start, Duration wallTime, int exit, String cutShort) {
        /** Empty for a command that ended by itself with one of these codes. */
        String fault(Set<Long> exitCodes) {
            return !cutShort.isEmpty() || exitCodes.contains((long) exit)
                    ? cutShort
                    : "it ended with exit status " + exit;
        }
    }

    /** The end of what a helping command printed, and why it failed if it did. */
    record Answer(String output, String fault) {}

    private final CountDownLatch stopped = new CountDownLatch(1);
    private final Plan plan;

    Launcher(Plan plan) {
        this.plan = plan;
    }

    /** Safe from any thread. */
    void stop() {
        stopped.countDown();
    }

    boolean isStopped() {
        return stopped.getCount() == 0;
    }

    Answer ask(ProcessBuilder command) throws IOException, InterruptedException {
        // A file, since a server that the command leaves running would hold a pipe open.
        File log = Files.createTempFile(PrivateFiles.TEMPORARY, ".log").toFile();
        try (RandomAccessFile printed = new RandomAccessFile(log, "r")) {
            Ending ending = run(command.redirectErrorStream(true).redirectOutput(log));
            long length = printed.length();
            byte[] end = new byte[(int) Math.min(SHOWN_BYTES, length)];
            printed.seek(length - end.length);
            printed.readFully(end);
            return new Answer(Secrets.removedFrom(new String(end, UTF_8).strip()), ending.fault(Set.of(0L)));
        } finally {
            FileUtils.deleteQuietly(log);
        }
    }

    Ending run(ProcessBuilder command) throws IOException, InterruptedException {
        if (plan.openFiles > 0) {
            List<String> limited = List.of("sh", "-c", "ulimit -n " + plan.openFiles + " && exec \"$@\"", "sh");
            command.command(
                    Stream.concat(limited.stream(), command.command().stream()).toList());
        }
        Instant start = Instant.now();
        long begun = System.nanoTime();
        Process process = command.start();
        Set<ProcessHandle> family = new LinkedHashSet<>();
        boolean succeeded = false;
        try {
            process.getOutputStream().close();
            boolean ended = await(process, family, begun);
            Duration wallTime = Duration.ofNanos(System.nanoTime() - begun);
            String cutShort = stopped.await(SIGNAL_DELAY.toMillis(), TimeUnit.MILLISECONDS)
                    ? "it was interrupted"
                    : ended
                            ? ""
                            : "it ran past the timeout of " + Quantities.of((double) plan.timeout.toMillis(), Unit.MS);
            int exit = ended ? process.exitValue() : -1;
            succeeded = cutShort.isEmpty() && exit == 0;
            return new Ending(start, wallTime, exit, cutShort);
        } finally {
            if (!succeeded) {
                end(process, family);
            }
        }
    }

    /** Notes the descendants as it waits, since one whose parent has gone can no longer be traced to the command. */
    private boolean await(Process process, Set<ProcessHandle> family, long begun) throws InterruptedException {
        for (int tick = 0; !process.waitFor(TICK); tick++) {
            if (isStopped() || Duration.ofNanos(System.nanoTime() - begun).compareTo(plan.timeout) > 0) {
                return false;
            }
            if (tick % TICKS_BETWEEN_LOOKS == 0) {
                family.removeIf(member -> !member.isAlive());
                process.descendants().forEach(family::add);
            }
        }
        return true;
    }

    /** Asks first, so that a tool can close its files. The command goes before its children, so that it starts no more. */
    private static void end(Process process, Set<ProcessHandle> family) throws InterruptedException {
        List<ProcessHandle> asked = withDescendants(Stream.concat(Stream.of(process.toHandle()), family.stream()));
        asked.forEach(ProcessHandle::destroy);
        long deadline = System.nanoTime() + GRACE.toNanos();
        while (asked.stream().anyMatch(ProcessHandle::isAlive) && System.nanoTime() < deadline) {
            Thread.sleep(SIGNAL_DELAY);
        }
        withDescendants(asked.stream()).forEach(ProcessHandle::destroyForcibly);
        process.waitFor(GRACE);
    }

    private static List<ProcessHandle> withDescendants(Stream<ProcessHandle> processes) {
        return processes
                .filter(ProcessHandle::isAlive)
                .flatMap(one -> Stream.concat(Stream.of(one), one.descendants()))
                .distinct()
                .toList();
    }
}
