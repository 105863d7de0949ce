package whisker.analysis;

import java.util.Arrays;
import java.util.List;
import whisker.model.ValueCounts;

/** Joins counted values into one rising list, in which no value stands twice. */
final class Merging {
    private Merging() {}

    static ValueCounts of(List<ValueCounts> parts) {
        return switch (parts.size()) {
            case 0 -> new ValueCounts(new double[0], new long[0]);
            case 1 -> rising(parts.getFirst());
            default ->
                merged(of(parts.subList(0, parts.size() / 2)), of(parts.subList(parts.size() / 2, parts.size())));
        };
    }

    private static ValueCounts rising(ValueCounts part) {
        double[] values = part.values();
        int next = 1;
        while (next < values.length && values[next - 1] < values[next]) {
            next++;
        }
        int half = values.length / 2;
        return next >= values.length
                ? part
                : merged(rising(piece(part, 0, half)), rising(piece(part, half, values.length)));
    }

    private static ValueCounts merged(ValueCounts a, ValueCounts b) {
        double[] values = new double[a.size() + b.size()];
        long[] counts = new long[values.length];
        int size = 0;
        for (int i = 0, j = 0; i < a.size() || j < b.size(); size++) {
            int order = i == a.size() ? 1 : j == b.size() ? -1 : Double.compare(a.values()[i], b.values()[j]);
            values[size] = order <= 0 ? a.values()[i] : b.values()[j];
            counts[size] = (order <= 0 ? a.counts()[i++] : 0) + (order >= 0 ? b.counts()[j++] : 0);
        }
        return piece(new ValueCounts(values, counts), 0, size);
    }

    private static ValueCounts piece(ValueCounts all, int from, int to) {
        return new ValueCounts(Arrays.copyOfRange(all.values(), from, to), Arrays.copyOfRange(all.counts(), from, to));
    }
}
