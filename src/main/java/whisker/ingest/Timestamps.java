package whisker.ingest;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Dates and times inside file names: {@code 20260823_141500}, {@code 2026-08-23T14-15}, or an epoch. */
final class Timestamps {
    static final Pattern PATTERN =
            Pattern.compile("(?<!\\d)(?:(20\\d\\d)[-_.]?(0[1-9]|1[0-2])[-_.]?(0[1-9]|[12]\\d|3[01])"
                    + "(?:[-_T ]{0,2}([01]\\d|2[0-3])[-_:.h]?([0-5]\\d)(?:[-_:.m]?([0-5]\\d)(?:\\.?\\d{3})?)?Z?)?"
                    + "|(1[3-9]\\d{8})(?:\\d{3})?)(?!\\d)");

    private Timestamps() {}

    /** The first one in the text, taken as UTC since only differences matter. */
    static Optional<LocalDateTime> first(String text) {
        return PATTERN.matcher(text).results().findFirst().map(Timestamps::parse);
    }

    static LocalDateTime parse(MatchResult match) {
        if (match.group(7) != null) {
            return LocalDateTime.ofEpochSecond(Long.parseLong(match.group(7)), 0, ZoneOffset.UTC);
        }
        IntUnaryOperator field = group -> match.group(group) == null ? 0 : Integer.parseInt(match.group(group));
        return LocalDateTime.of(
                        field.applyAsInt(1),
                        field.applyAsInt(2),
                        1,
                        field.applyAsInt(4),
                        field.applyAsInt(5),
                        field.applyAsInt(6))
                .plusDays(field.applyAsInt(3) - 1L);
    }
}
