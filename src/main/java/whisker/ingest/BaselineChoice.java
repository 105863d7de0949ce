package whisker.ingest;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import whisker.model.NaturalOrder;

/**
 * Which of several builds to compare first, as positions in the list that was given.
 *
 * @param reason completes "X is the baseline, because"
 */
public record BaselineChoice(int baseline, int candidate, String reason) {
    private static final Set<String> EARLIER = Set.of(
            "before",
            "old",
            "base",
            "baseline",
            "main",
            "master",
            "trunk",
            "previous",
            "prev",
            "original",
            "control",
            "reference");
    private static final Set<String> LATER = Set.of("after", "new", "candidate", "head", "patched", "pr", "feature");
    private static final Pattern NOT_LETTERS = Pattern.compile("[^a-z]+");
    private static final Pattern NUMBERS = Pattern.compile("\\d+(\\.\\d+)*");

    /**
     * Known words decide, then versions, then dates, and last the order given. There must be two builds or more.
     *
     * @param measured when each build's runs began, for those that have a clock
     */
    public static BaselineChoice among(List<String> names, Map<Integer, Long> measured) {
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, names.size()).boxed().toList());
        String reason = "it comes first";
        if (names.stream().allMatch(name -> Timestamps.first(name).isPresent())) {
            order.sort(comparing(i -> Timestamps.first(names.get(i)).orElseThrow()));
            reason = "its date is earlier";
        } else if (areVersions(names)) {
            order.sort(comparing(names::get, NaturalOrder.TEXT));
            reason = "its version is lower";
        } else if (measured.size() == names.size()) {
            order.sort(comparingLong(i -> requireNonNull(measured.get(i))));
            reason = "it was measured earlier";
        }
        List<Integer> earlier =
                order.stream().filter(i -> side(names.get(i)) < 0).toList();
        List<Integer> later = order.stream().filter(i -> side(names.get(i)) > 0).toList();
        List<Integer> notEarlier =
                order.stream().filter(i -> !earlier.contains(i)).toList();
        List<Integer> notLater = order.stream().filter(i -> !later.contains(i)).toList();
        if (!earlier.isEmpty() && !notEarlier.isEmpty()) {
            return new BaselineChoice(
                    earlier.getLast(), (later.isEmpty() ? notEarlier : later).getLast(), "of its name");
        }
        if (!later.isEmpty() && !notLater.isEmpty()) {
            return new BaselineChoice(notLater.getLast(), later.getLast(), "of the other's name");
        }
        return new BaselineChoice(order.get(order.size() - 2), order.getLast(), reason);
    }

    static boolean namesBothSides(Collection<String> names) {
        return names.stream().anyMatch(name -> side(name) < 0) && names.stream().anyMatch(name -> side(name) > 0);
    }

    static boolean isKnown(String name) {
        return side(name) != 0;
    }

    private static int side(String name) {
        List<String> words =
                NOT_LETTERS.splitAsStream(name.toLowerCase(Locale.ROOT)).toList();
        return Boolean.compare(
                words.stream().anyMatch(LATER::contains), words.stream().anyMatch(EARLIER::contains));
    }

    /** Names that differ only in their numbers. A commit hash has digits too, but not in the same places. */
    private static boolean areVersions(List<String> names) {
        return names.stream()
                        .map(name -> NUMBERS.matcher(name).replaceAll("#"))
                        .distinct()
                        .count()
                == 1;
    }
}
