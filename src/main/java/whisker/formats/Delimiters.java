package whisker.formats;

/**
 * The places of a table's separators, found for many lines at once. That takes no branch for each cell, and Java
 * compiles the search to vector instructions. A stop is a line feed, or a byte that may be a quote.
 */
final class Delimiters {
    private static final int WINDOW = 8192;
    private static final int STRIDE = 64;

    /** The bits in which a line feed and a quote agree, so that one test finds both. */
    private static final int FEED_OR_QUOTE = ~('\n' ^ '"') & 0xff;

    /** Separators and stops, rising, from index 1 on. The caller may overwrite those up to the last stop it was given. */
    final int[] places = new int[WINDOW + STRIDE];

    /** The index before that of the first place which {@link #nextStop} last passed. */
    int before;

    private final long separators;
    private final long stopBits;
    private final long stopPattern;

    /** For each word, a bit for each separator in the lower half, and for each stop in the upper. */
    private final long[] found = new long[WINDOW / Long.BYTES];

    /** Indexes into the places. */
    private final int[] stops = new int[WINDOW + 1];

    private int stopCount;
    private int stop;
    private int next;

    Delimiters(char separator, boolean stopsAtQuotes) {
        separators = Bytes.repeated(separator);
        stopBits = Bytes.repeated(stopsAtQuotes ? FEED_OR_QUOTE : 0xff);
        stopPattern = Bytes.repeated('\n') & stopBits;
    }

    /** Before the first line of a block. */
    void forget() {
        stopCount = stop = 0;
    }

    /** The index of the first stop from a line's start on, or -1 if that is far away. Lines must come in order. */
    int nextStop(byte[] bytes, int from, int limit) {
        while (stop < stopCount && places[stops[stop]] < from) {
            next = stops[stop++];
        }
        if (stop == stopCount) {
            scan(bytes, from, limit);
        }
        before = next;
        next = stop < stopCount ? stops[stop++] : -1;
        return next;
    }

    private void scan(byte[] bytes, int from, int limit) {
        int words = Math.min(found.length, Math.ceilDiv(limit - from, STRIDE) * Long.BYTES);
        mark(bytes, from, words);
        list(from, words);
        next = stop = 0;
    }

    private void mark(byte[] bytes, int from, int words) {
        long[] marks = found;
        long separator = separators;
        long bits = stopBits;
        long pattern = stopPattern;
        for (int i = 0; i < words; i++) {
            long word = ParallelLines.word(bytes, from + Long.BYTES * i);
            marks[i] = folded(Bytes.equalBytes(word, separator))
                    | folded(Bytes.equalBytes(word & bits, pattern)) << Integer.SIZE;
        }
    }

    /** As {@link Bytes#gathered}, without the product, which has no quick vector form. */
    private static long folded(long tops) {
        long bits = tops >>> 7;
        bits |= bits >>> 7;
        bits |= bits >>> 14;
        return (bits | bits >>> 28) & 0xff;
    }

    private void list(int from, int words) {
        long[] marks = found;
        int[] listed = places;
        int count = 1;
        int stopsListed = 0;
        for (int i = 0; i < words; i += 8) {
            long low = marks[i] | marks[i + 1] << 8 | marks[i + 2] << 16 | marks[i + 3] << 24;
            long high = marks[i + 4] | marks[i + 5] << 8 | marks[i + 6] << 16 | marks[i + 7] << 24;
            long ownStops = low >>> Integer.SIZE | high >>> Integer.SIZE << Integer.SIZE;
            long all = (low & 0xffffffffL) | high << Integer.SIZE | ownStops;
            do {
                stops[stopsListed] = count - 1 + Long.bitCount(all & (ownStops ^ (ownStops - 1)));
                stopsListed += (int) ((ownStops | -ownStops) >>> 63);
                ownStops &= ownStops - 1;
            } while (ownStops != 0);
            int start = from + Long.BYTES * i;
            int end = count + Long.bitCount(all);
            // Writing more than there may be is cheaper than asking. The next stride overwrites the surplus.
            all = four(listed, count + 8, start, four(listed, count + 4, start, four(listed, count, start, all)));
            for (count += 12; all != 0; count += 4) {
                all = four(listed, count, start, all);
            }
            count = end;
        }
        stopCount = stopsListed;
    }

    /** Lists the four lowest bits, and returns the others. */
    private static long four(int[] listed, int index, int start, long bits) {
        long second = bits & (bits - 1);
        long third = second & (second - 1);
        long fourth = third & (third - 1);
        listed[index + 3] = start + Long.numberOfTrailingZeros(fourth);
        listed[index] = start + Long.numberOfTrailingZeros(bits);
        listed[index + 1] = start + Long.numberOfTrailingZeros(second);
        listed[index + 2] = start + Long.numberOfTrailingZeros(third);
        return fourth & (fourth - 1);
    }
}
