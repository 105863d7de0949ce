package whisker.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.model.Build;
import whisker.model.Series;
import whisker.model.WhiskerException;
import whisker.text.Names;

/** Picks series by what a user typed for {@code --series}. */
final class SeriesFilter {
    private static final int SHOWN = 8;

    private SeriesFilter() {}

    /** Those with exactly that name, or else those that hold the text. {@code tool:} in front narrows it to a tool. */
    static <T> List<T> matching(List<T> items, Function<T, Series> seriesOf, String typed) {

        List<T> exact = items.stream()
                .filter(item -> names(seriesOf.apply(item)).anyMatch(typed::equals))
                .toList();
        List<T> found = !exact.isEmpty()
                ? exact
                : items.stream()
                        .filter(item -> holds(seriesOf.apply(item), typed))
                        .toList();
        if (found.isEmpty()) {
            throw noMatch(typed, items.stream().map(seriesOf));
        }
        return found;
    }

    /** The builds with only the series that match; all of them if nothing was typed. */
    static List<Build> narrowed(List<Build> builds, @Nullable String typed) {
        return builds.stream()
                .map(build -> typed == null ? build : build.with(matching(build.series(), own -> own, typed)))
                .toList();
    }

    static Series one(Build build, String typed) {
        List<Series> found = matching(build.series(), series -> series, typed);
        if (found.size() > 1) {
            throw new WhiskerException("'" + typed + "' matches several series of " + build.name() + ". Name one of:"
                    + listed(found.stream()));
        }
        return found.getFirst();
    }

    static boolean holds(Series series, String typed) {
        String lower = typed.toLowerCase(Locale.ROOT);
        return names(series).anyMatch(name -> name.toLowerCase(Locale.ROOT).contains(lower));
    }

    static WhiskerException noMatch(String typed, Stream<Series> known) {
        return new WhiskerException("No series matches '" + typed + "'. There are:" + listed(known));
    }

    private static Stream<String> names(Series series) {
        return Stream.of(series.label(), Names.withoutPackage(series.label()))
                .flatMap(label -> Stream.of(
                        label, series.id().tool() + ":" + label, series.id().tool() + " " + label));
    }

    private static String listed(Stream<Series> series) {
        List<String> names = series.map(own -> own.id().tool() + ":" + Names.printable(own.label()))
                .distinct()
                .toList();
        return names.stream().limit(SHOWN).map(name -> "\n  " + name).collect(joining())
                + (names.size() > SHOWN ? "\n  and " + (names.size() - SHOWN) + " more" : "");
    }
}
