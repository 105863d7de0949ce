package whisker.round;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import whisker.model.WhiskerException;
import whisker.text.Names;
import whisker.text.Typed;

/** What a round is to run. Reading one finds every mistake that can be found without running anything. */
public final class Plan {
    private static final List<String> KEYS = Stream.concat(
                    Stream.of(
                            "builds",
                            "repeats",
                            "warm-up",
                            "timeout",
                            "max-load",
                            "max-disk",
                            "settle",
                            "open-files",
                            "output"),
                    Contender.KEYS.stream())
            .toList();
    private static final int MOST_REPEATS = 10_000;
    private static final Pattern BYTE_RATE = Pattern.compile("(?i)(\\d{1,12}(?:\\.\\d{1,6})?) ?([kMG]?)B/s");

    /** Folder names that an import passes over, or that the round uses itself. */
    private static final Pattern NO_BUILD = Pattern.compile("(?i)node_modules|plan\\.yaml");

    /** One run of one build. Its number counts from 1, apart for warm-ups. */
    record Turn(Contender build, int number, boolean warmUp) {
        String name() {
            return (warmUp ? "warm-up-" : "run-") + number;
        }

        String label() {
            return Names.printable(build.name()) + " " + name();
        }
    }

    final Section source;
    final List<Contender> builds = new ArrayList<>();
    final Duration timeout;
    final Duration settle;
    final Busyness mostBusy;

    /** 0 to leave the limit as it is. */
    final long openFiles;

    private final Path output;
    private final long repeats;
    private final long warmUps;

    private Plan(Section top, Path home) {
        source = top.allowing(KEYS);
        repeats = top.whole("repeats", 1, MOST_REPEATS, 4);
        warmUps = top.whole("warm-up", 0, MOST_REPEATS, 0);
        openFiles = top.whole("open-files", 16, Integer.MAX_VALUE, 0);
        timeout = duration(top, "timeout", 3600);
        settle = duration(top, "settle", 10);
        mostBusy = new Busyness(
                top.positive("max-load", Typed::share, Double.NaN),
                top.positive("max-disk", Plan::bytesPerSecond, Double.NaN));
        output = home.resolve(top.has("output") ? top.text("output") : "rounds");
        Section named = top.section("builds");
        for (String name : named.entries().keySet()) {
            if (name.isBlank()) {
                throw top.wrong("builds", "has a build with no name");
            }
            builds.add(Contender.of(
                    name,
                    folderFor(name, named.entries().keySet()),
                    named.section(name).allowing(Contender.KEYS),
                    top,
                    home));
        }
        if (builds.isEmpty()) {
            throw top.wrong("builds", "must name at least one build");
        }
    }

    public static Plan read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new Plan(
                    Section.of("", Yaml.read(in)),
                    requireNonNull(file.toAbsolutePath().getParent()));
        } catch (IOException e) {
            throw new WhiskerException("Cannot read " + file + ": " + WhiskerException.reason(e) + ".", e);
        } catch (WhiskerException e) {
            throw new WhiskerException(file + ": " + e.getMessage(), e);
        }
    }

    /** The folder in which each round gets its own. */
    public Path output() {
        return output;
    }

    /** Whether the builds are settings of one binary. Builds that each name theirs, and name the same, are a slip. */
    boolean sharesBinary() {
        Section named = source.section("builds");
        return source.has("binary")
                && !source.text("binary").contains("{")
                && builds.size() > 1
                && builds.stream()
                        .allMatch(build -> !named.section(build.name()).has("binary")
                                && Objects.equals(
                                        build.binary(), builds.getFirst().binary()));
    }

    /** The runs in their order. */
    public List<String> outline() {
        return turns().stream().map(Turn::label).toList();
    }

    /** Reversing the order on each repeat (ABBA) gives every build the same share of a steady drift. */
    List<Turn> turns() {
        List<Turn> turns = new ArrayList<>();
        for (int repeat = 1; repeat <= warmUps + repeats; repeat++) {
            boolean warmUp = repeat <= warmUps;
            int number = (int) (warmUp ? repeat : repeat - warmUps);
            (number % 2 == 1 ? builds : builds.reversed()).forEach(build -> turns.add(new Turn(build, number, warmUp)));
        }
        return turns;
    }

    private String folderFor(String name, Set<String> all) {
        String safe = name.substring(0, Math.min(60, name.length()))
                .replaceAll("[^\\w.]+", "-")
                .replaceAll("^[-._]+|[-.]+$", "");
        // An import takes folders such as try-1 and try-2 for repeats of one build.
        boolean numbered = !name.matches(".*\\d\\.\\d.*")
                && all.stream()
                                .filter(other -> other.replaceAll("\\d", "").equals(name.replaceAll("\\d", "")))
                                .count()
                        > 1;
        String letter = Character.toString('a' + builds.size() % 26);
        String folder =
                safe.isEmpty() ? letter : numbered || NO_BUILD.matcher(safe).matches() ? letter + "-" + safe : safe;
        while (builds.stream().map(Contender::folder).anyMatch(folder::equalsIgnoreCase)) {
            folder += "-other";
        }
        return folder;
    }

    private static Duration duration(Section section, String key, double usualSeconds) {
        return Duration.ofMillis(Math.round(1000 * section.positive(key, Typed::seconds, usualSeconds)));
    }

    private static double bytesPerSecond(String text) {
        Matcher rate = BYTE_RATE.matcher(text);
        if (!rate.matches()) {
            throw new WhiskerException("'" + text + "' is not a rate such as 20MB/s.");
        }
        int power = List.of("", "K", "M", "G").indexOf(rate.group(2).toUpperCase(Locale.ROOT));
        return Double.parseDouble(rate.group(1)) * Math.pow(1000, power);
    }
}
