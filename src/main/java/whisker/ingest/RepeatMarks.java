package whisker.ingest;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.time.LocalDateTime;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import whisker.formats.PathText;

/**
 * Takes out of paths whatever only says "again": {@code run-2}, a process id, numbers that count up, or times within
 * one day. Paths that are then equal are repeats. A path keeps its number of parts, some of which may be empty.
 */
final class RepeatMarks {
    private static final String GENERATORS = "gen|generator|loadgen|injector|agent|worker|slave|node|pod|client|shard";
    private static final String SETTINGS =
            "users?|vus?|clients|threads?|conns?|connections|workers|cpus?|cores?|nodes|scale|size|batch|depth|level|rate|rps|qps|concurrency|[cjnt]";
    private static final Pattern SETTING =
            Pattern.compile("(?i)(?:" + SETTINGS + ")[-_ =]?\\d+k?|\\d+[-_]?(?:k|" + SETTINGS + ")|[1-9]\\d{0,5}0");
    private static final Pattern ARCHIVE = Pattern.compile("(?i)\\.(?:zip|tgz|tar(?:\\.[a-z2]{2,4})?)/");
    private static final Pattern NAMED =
            Pattern.compile("(?i)(?<![a-z0-9])(?:(?:run|rep|repeat|repetition|round|trial|try"
                    + "|attempt|fork|pass|take|pid)[-_ .#=]?\\d+|r[-_]?\\d\\d?|(?:" + GENERATORS
                    + ")[-_][a-z])(?![a-z0-9])|\\(\\d+\\)|(?<=[a-z])\\.\\d{4,7}$");
    private static final Pattern EXTENSIONS = Pattern.compile("(?i)(\\.tar)?\\.([a-z]{1,8}|\\d+)$");
    /** A number counts only if no word before it says what it is a number of. */
    private static final Pattern COUNTER =
            Pattern.compile("(?i)(?=\\d{1,3}(?!\\d))(?<!\\d)(?:(?<![a-z0-9.])(?<!(?:^|[^a-z])(?:" + SETTINGS
                    + "|stage|step|task|v|ver|version|build|release|jdk|java|pg|iter|exp)[-_ =])"
                    + "|(?<=results?|out|output|log|report|test|bench|summary|console|load|part|data|latency|latencies|times|samples|jmeter|before|after|"
                    + GENERATORS
                    + "|[a-z]\\.))\\d{1,3}(?![a-z0-9]|\\.\\d)");

    private static final Pattern WORD_BREAK =
            Pattern.compile("[/_\\s,]+|-+(?=\\D|$)|(?<=\\D)\\.|\\.(?=\\D)|(?<![^/_])-+");
    private static final Pattern LOOSE_ENDS = Pattern.compile("(?<![^/])[-_ .]+|(?<![-_ .])[-_ .]+(?![^/])");
    private static final Pattern LETTER = Pattern.compile("(?i)(?<![a-z0-9])[a-f](?![a-z0-9]|[-_=]\\d)");
    private static final String SLOT = "\0";

    private final Map<String, String> unnumbered = new HashMap<>();

    private RepeatMarks() {}

    /** Whether numbers count up depends on all the paths together. */
    static RepeatMarks of(Collection<String> paths) {
        RepeatMarks marks = new RepeatMarks();
        Map<String, String> plain = new HashMap<>();
        for (String path : paths) {
            String folder = ARCHIVE.matcher(path.substring(0, path.lastIndexOf('/') + 1))
                    .replaceAll("/");
            plain.put(
                    path, NAMED.matcher(folder + stem(PathText.fileName(path))).replaceAll(""));
        }
        plain.keySet().stream()
                .collect(groupingBy(path -> replaceCounters(requireNonNull(plain.get(path)), (_, _) -> SLOT)))
                .values()
                .forEach(alike -> marks.removeCounters(alike, plain));
        return marks;
    }

    /** A file's name without its extension, or its process id where that stands in for one. */
    static String stem(String fileName) {
        return EXTENSIONS.matcher(PathText.withoutCompression(fileName)).replaceFirst("");
    }

    /** A load that is run again later, into {@code a.jtl} and then {@code b.jtl}, is a repeat. */
    static String withoutLetters(String shape) {
        return LOOSE_ENDS.matcher(LETTER.matcher(shape).replaceAll("")).replaceAll("");
    }

    /** Whether a word gives a level of load, as {@code users-4}, {@code 50k} and {@code 100} do. */
    static boolean isSetting(String word) {
        return SETTING.matcher(word).matches();
    }

    /** Keeps a word with its number, as in {@code users-4}, and a version whole. */
    static List<String> words(String text) {
        return WORD_BREAK.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    }

    /** Times within one day go, and the rest are cut to their dates. */
    Map<String, String> withoutRepeats() {
        Map<String, String> shapes = new HashMap<>();
        Map<String, String> undated = withoutDates();
        unnumbered.keySet().stream()
                .collect(groupingBy(path -> requireNonNull(undated.get(path))))
                .forEach((shape, alike) -> {
                    List<LocalDateTime> times = alike.stream()
                            .flatMap(path -> Timestamps.first(path).stream())
                            .sorted()
                            .toList();
                    boolean oneDay =
                            times.isEmpty() || times.getFirst().plusDays(1).isAfter(times.getLast());
                    alike.forEach(path -> shapes.put(
                            path,
                            oneDay
                                    ? shape
                                    : replaceTimes(
                                            path,
                                            time -> Timestamps.parse(time)
                                                    .toLocalDate()
                                                    .toString())));
                });
        return shapes;
    }

    Map<String, String> withoutDates() {
        return unnumbered.keySet().stream()
                .collect(Collectors.toMap(path -> path, path -> replaceTimes(path, _ -> "")));
    }

    private String replaceTimes(String path, Function<MatchResult, String> replacement) {
        String replaced =
                Timestamps.PATTERN.matcher(requireNonNull(unnumbered.get(path))).replaceAll(replacement);
        return LOOSE_ENDS.matcher(replaced).replaceAll("");
    }

    private void removeCounters(List<String> alike, Map<String, String> plain) {
        if (alike.size() == 1) {
            unnumbered.put(alike.getFirst(), requireNonNull(plain.get(alike.getFirst())));
            return;
        }
        Map<Integer, NavigableSet<Integer>> values = new HashMap<>();
        for (String path : alike) {
            String _ = replaceCounters(requireNonNull(plain.get(path)), (slot, number) -> {
                values.computeIfAbsent(slot, _ -> new TreeSet<>()).add(Integer.valueOf(number));
                return number;
            });
        }
        BiFunction<Integer, String, String> unlessCounting =
                (slot, number) -> countsUp(requireNonNull(values.get(slot))) ? "" : number;
        alike.forEach(path -> unnumbered.put(path, replaceCounters(requireNonNull(plain.get(path)), unlessCounting)));
    }

    private static boolean countsUp(NavigableSet<Integer> numbers) {
        return numbers.size() > 1 && numbers.first() <= 1 && numbers.last() - numbers.first() == numbers.size() - 1;
    }

    /** Replaces each bare number, given its place among them. The fields of a date are left alone. */
    private static String replaceCounters(String path, BiFunction<Integer, String, String> replacement) {
        int[] slot = {0};
        return COUNTER.matcher(path).replaceAll(number -> {
            boolean inTime = Timestamps.PATTERN
                    .matcher(path)
                    .results()
                    .anyMatch(t -> t.start() <= number.start() && number.start() < t.end());
            return inTime ? number.group() : replacement.apply(slot[0]++, number.group());
        });
    }
}
