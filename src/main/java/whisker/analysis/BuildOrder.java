package whisker.analysis;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.NaturalOrder;
import whisker.model.Reruns;
import whisker.model.Span;

/** Lines builds up by date or by version. A rerun stands right after the build that it supersedes. */
final class BuildOrder {
    private static final Pattern DATE = Pattern.compile(
            "(\\d{4}-\\d\\d-\\d\\d)(?:[T ](\\d\\d:\\d\\d(?::\\d\\d)?)[.\\d]* ?(Z|[+-]\\d\\d:?\\d\\d)?)?");
    private static final Pattern PRE_RELEASE =
            Pattern.compile("(?i)(?<=\\d)[-._]?(?=(alpha|beta|rc|pre|dev|snapshot|ea)(?![a-z])|m\\d)");

    private BuildOrder() {}

    static List<Reading> sorted(List<Reading> readings, Reruns reruns, History.Order order) {
        Map<Long, List<Reading>> byOriginal = readings.stream()
                .collect(groupingBy(reading -> reruns.original(reading.build()).id()));
        Comparator<Reading> byDate = comparing((Reading reading) ->
                        requireNonNullElse(reading.measured(), reading.build().imported()))
                .thenComparingLong(reading -> reading.build().id());
        Map<Long, String> versions = readings.stream()
                .collect(Collectors.toMap(reading -> reading.build().id(), reading -> version(reading.build())));
        Comparator<Reading> byVersion =
                comparing(reading -> requireNonNull(versions.get(reading.build().id())), NaturalOrder.TEXT);
        return byOriginal.values().stream()
                .sorted(comparing(
                        List::getFirst, order == History.Order.DATE ? byDate : byVersion.thenComparing(byDate)))
                .flatMap(List::stream)
                .toList();
    }

    /** The date that was stated for it, or else the start of its first run. */
    static @Nullable Instant measured(Build build) {
        List<Instant> starts = new ArrayList<>();
        build.forEachLaunch((_, launch) -> {
            Span span = launch.span();
            if (span != null && span.isWallClock()) {
                starts.add(Instant.ofEpochMilli(span.start() / 1000));
            }
            parsed(launch.details().getOrDefault("started", "")).ifPresent(starts::add);
        });
        return parsed(build.info().facts().getOrDefault("date", ""))
                .or(() -> starts.stream().min(Comparator.naturalOrder()))
                .orElse(null);
    }

    /** The marks sort below a dot, so that 2.0-rc1 comes before 2.0, and that before 2.0.1. */
    private static String version(BuildInfo build) {
        String version = build.facts().getOrDefault("version", build.plainName());
        return PRE_RELEASE.matcher(version.replaceFirst("^[vV](?=\\d)", "")).replaceFirst("!") + "#";
    }

    private static Optional<Instant> parsed(String text) {
        Matcher date = DATE.matcher(text);
        try {
            return !date.lookingAt()
                    ? Optional.empty()
                    : Optional.of(LocalDate.parse(date.group(1))
                            .atTime(LocalTime.parse(requireNonNullElse(date.group(2), "00:00")))
                            .toInstant(ZoneOffset.of(requireNonNullElse(date.group(3), "Z"))));
        } catch (DateTimeException _) {
            return Optional.empty();
        }
    }
}
