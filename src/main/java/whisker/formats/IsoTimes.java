package whisker.formats;

/** Reads RFC 3339 times for one thread. The calendar is consulted only when the second changes. */
public final class IsoTimes {
    private static final int UP_TO_SECONDS = "2027-01-02T17:42:43".length();

    private String second = "";
    private String zone = "";
    private long secondMicros = -1;

    /** Microseconds since 1970. Finer digits are dropped. */
    public long micros(String text) {
        int zoneStart = Math.min(UP_TO_SECONDS, text.length());
        long fraction = 0;
        if (text.startsWith(".", zoneStart)) {
            int place = 100_000;
            while (++zoneStart < text.length() && text.charAt(zoneStart) >= '0' && text.charAt(zoneStart) <= '9') {
                fraction += (long) (text.charAt(zoneStart) - '0') * place;
                place /= 10;
            }
        }
        boolean known = secondMicros >= 0
                && text.startsWith(second)
                && text.length() - zoneStart == zone.length()
                && text.endsWith(zone);
        if (!known) {
            remember(text, zoneStart);
        }
        return secondMicros + fraction;
    }

    private void remember(String text, int zoneStart) {
        long micros = text.length() < UP_TO_SECONDS || text.charAt(UP_TO_SECONDS - 3) != ':' ? -1 : Clock.parse(text);
        if (micros < 0) {
            throw BadRecord.notA("a time such as 2027-01-02T17:42:43Z", text);
        }
        secondMicros = micros - micros % 1_000_000;
        second = text.substring(0, UP_TO_SECONDS);
        zone = text.substring(zoneStart);
    }
}
