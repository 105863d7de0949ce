package whisker.text;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import whisker.model.Span;

/** Writes dates. */
public final class Dates {
    private Dates() {}

    /** In the user's time zone, such as {@code 2027-01-03 14:05}. */
    public static String minute(Instant time) {
        return time.atZone(ZoneId.systemDefault()).format(DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT));
    }

    public static String minute(Span span) {
        return minute(Instant.ofEpochMilli(span.start() / 1000));
    }

    /** In UTC, so that an export does not depend on where it was made. */
    public static String day(Instant time) {
        return LocalDate.ofInstant(time, ZoneOffset.UTC).toString();
    }

    /** From when to when, in UTC, so that an export does not depend on where it was made. */
    public static String utc(Span span) {
        DateTimeFormatter minute =
                DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(ZoneOffset.UTC);
        String from = minute.format(Instant.ofEpochMilli(span.start() / 1000));
        String to = minute.format(Instant.ofEpochMilli(span.end() / 1000));
        return from + (from.equals(to) ? "" : " to " + to.substring(to.regionMatches(0, from, 0, 10) ? 11 : 0))
                + " UTC";
    }
}
