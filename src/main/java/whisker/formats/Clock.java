package whisker.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import whisker.model.Span;

/**
 * Reads a table's column of times for one thread: seconds to nanoseconds since 1970, or dates in the usual spellings.
 * A time with no zone is taken as UTC, which keeps lengths right.
 */
public final class Clock {
    private static final long SECOND = 1_000_000;
    private static final Pattern DATE_AND_TIME = Pattern.compile(
            "(?:[A-Za-z]{3,9},? )??(\\d{1,4}|[A-Za-z]{3,9})[-/. ]{1,2}(\\d{1,2}|[A-Za-z]{3,9})[-/., ]{1,2}(\\d{1,4})[Tt_, ]{1,3}"
                    + "(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,12}))?)?\\h?([AaPp][Mm])? ?([-+]\\d\\d(?::?\\d\\d)?)? ?(?:[A-Za-z]{1,5}|\\[.{1,40}])?");
    private static final String MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";

    private final int column;
    private final boolean dayFirst;
    private final Row scratch = Row.empty();
    private byte[] minute = {};
    private byte[] zone = {};
    private long minuteMicros;

    private Clock(int column, boolean dayFirst) {
        this.column = column;
        this.dayFirst = dayFirst;
    }

    /** For a format whose times are known to be dates. */
    public static Clock ofDates(int column) {
        return new Clock(column, false);
    }

    /** Null unless most of these cells are times that tell seconds apart. */
    public static @Nullable Clock of(int column, List<String> cells) {
        List<Matcher> dates = cells.stream()
                .map(DATE_AND_TIME::matcher)
                .filter(Matcher::matches)
                .toList();
        boolean dayFirst = dates.stream()
                .anyMatch(date ->
                        Numbers.orNaN(date.group(1)) > 12 || date.group().startsWith(".", date.end(1)));
        Clock clock = new Clock(column, dayFirst);
        // A spreadsheet that shows 1.79891E+12, or whole minutes, saves no more than that.
        long usable = cells.stream()
                .filter(cell -> clock.micros(cell) >= 0 && !cell.matches("(?i).{1,9}e\\+?\\d+"))
                .count();
        boolean wholeMinutes = !dates.isEmpty() && dates.stream().allMatch(date -> date.group(6) == null);
        return usable * 2 > cells.size() && !wholeMinutes ? clock : null;
    }

    /** Microseconds since 1970 of one time in any spelling, or -1. */
    public static long parse(String text) {
        return new Clock(0, false).micros(text.strip());
    }

    /** Says that a file's times are of no use, and what is lost by that. */
    public static void reportUnusable(ToolRun run) {
        run.warn(
                "no-clock",
                "The timestamps are missing, or are not dates or times since 1970 down to the second, as when a spreadsheet has rounded them. Latencies are read in file order, and there is no throughput.");
    }

    public Clock forAnotherThread() {
        return new Clock(column, dayFirst);
    }

    /** Microseconds since 1970. */
    public long micros(Row row) {
        long whole = row.plainWhole(column);
        long micros = whole >= 0 ? ofEpoch(whole) : inKnownMinute(row);
        if (micros < 0 && whole < 0) {
            double number = row.numberOrNaN(column);
            micros = Double.isNaN(number) ? remember(row.text(column)) : ofEpoch(number);
        }
        if (micros < 0) {
            throw row.refusal("a time", column);
        }
        return micros;
    }

    /** Microseconds since 1970 of a date with its time, as in a string of JSON. */
    public long microsOfDate(String text) {
        scratch.fill(Collections.nCopies(column + 1, text), 0);
        long micros = inKnownMinute(scratch);
        micros = micros >= 0 || text.indexOf(':') == text.lastIndexOf(':') ? micros : remember(text);
        if (micros < 0) {
            throw BadRecord.notA("a time such as 2027-01-02T17:42:43Z", text);
        }
        return micros;
    }

    /** The time, or -1 unless it is in the minute that was last read. Only a new minute needs the calendar. */
    public long inKnownMinute(Row row) {
        byte[] bytes = row.bytes();
        int at = row.start(column) + minute.length;
        int end = row.start(column) + row.length(column) - zone.length;
        if (minute.length == 0 || end < at + 2 || !row.startsWith(column, minute) || !Bytes.holds(bytes, end, zone)) {
            return -1;
        }
        long micros = 0;
        long place = 10 * SECOND;
        for (int i = at; i < end; i++) {
            int digit = bytes[i] - '0';
            if (i == at + 2 ? bytes[i] != '.' && bytes[i] != ',' : digit < 0 || digit > 9) {
                return -1;
            }
            if (i != at + 2) {
                micros += digit * place;
                place /= 10;
            }
        }
        return minuteMicros + micros;
    }

    private long remember(String text) {
        long micros = micros(text);
        Matcher date = DATE_AND_TIME.matcher(text);
        if (micros >= 0 && date.matches() && date.group(6) != null) {
            minute = text.substring(0, date.start(6)).getBytes(UTF_8);
            zone = text.substring(Math.max(date.end(6), date.end(7))).getBytes(UTF_8);
            minuteMicros = micros - withinMinute(date);
        }
        return micros;
    }

    private long micros(String text) {
        Matcher date = DATE_AND_TIME.matcher(text);
        if (!date.matches()) {
            return ofEpoch(Numbers.orNaN(text, Numbers.Style.WHOLE));
        }
        try {
            int hour = Integer.parseInt(date.group(4));
            if (date.group(8) != null) {
                hour = hour % 12 + (date.group(8).equalsIgnoreCase("pm") ? 12 : 0);
            }
            ZoneOffset offset = date.group(9) == null ? ZoneOffset.UTC : ZoneOffset.of(date.group(9));
            long micros =
                    day(date).atTime(hour, Integer.parseInt(date.group(5))).toEpochSecond(offset) * SECOND
                            + withinMinute(date);
            return micros < Span.LATEST ? Math.max(-1, micros) : -1;
        } catch (DateTimeException _) {
            return -1;
        }
    }

    private LocalDate day(Matcher date) {
        int first = numberOrMonth(date.group(1));
        int second = numberOrMonth(date.group(2));
        int third = Integer.parseInt(date.group(3));
        boolean monthNamedFirst = Character.isLetter(date.group(1).charAt(0));
        if (date.group(1).length() == 4 && !monthNamedFirst) {
            return LocalDate.of(first, second, third);
        }
        int year = third < 100 ? 2000 + third : third;
        boolean startsWithDay = !monthNamedFirst
                && (dayFirst || first > 12 || Character.isLetter(date.group(2).charAt(0)));
        return startsWithDay ? LocalDate.of(year, second, first) : LocalDate.of(year, first, second);
    }

    private static int numberOrMonth(String text) {
        if (!Character.isLetter(text.charAt(0))) {
            return Integer.parseInt(text);
        }
        int place = MONTHS.indexOf(text.substring(0, 3).toLowerCase(Locale.ROOT));
        return place % 3 == 0 ? place / 3 + 1 : 0;
    }

    private static long withinMinute(Matcher date) {
        return Long.parseLong(requireNonNullElse(date.group(6), "0")
                + (requireNonNullElse(date.group(7), "") + "000000").substring(0, 6));
    }

    /** The size of a number since 1970 tells its unit, for any time from 2001 to 2096. */
    private static long ofEpoch(long number) {
        long micros = number < 100_000_000_000L
                ? number * SECOND
                : number < 100_000_000_000_000L
                        ? number * 1000
                        : number < 100_000_000_000_000_000L ? number : number / 1000;
        return micros >= 1_000_000_000 * SECOND && micros < 4_000_000_000L * SECOND ? micros : -1;
    }

    private static long ofEpoch(double number) {
        return number >= 1e9
                ? ofEpoch(Math.round(number < 1e11 ? number * SECOND : number < 1e14 ? number * 1000 : number))
                : -1;
    }
}
