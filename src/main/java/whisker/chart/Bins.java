package whisker.chart;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jfree.data.Range;
import whisker.model.ValueCounts;

/** Equal steps along an axis, between two values. */
record Bins(Axis axis, double low, double high, int count) {
    /** Bins that cover all these values. On a logarithmic axis, zero falls into the lowest. */
    static Bins covering(Axis axis, List<ValueCounts> all, double resolution, int count) {
        Range range = axis.tight()
                .cover(all.stream()
                        .flatMapToDouble(own -> Arrays.stream(own.values()))
                        .flatMap(value -> DoubleStream.of(value - resolution / 2, value + resolution / 2)
                                .map(edge -> Math.max(edge, Math.min(value, 0)))));
        double room = range.getLength() / count;
        return new Bins(
                axis,
                range.getLowerBound() - (axis.logarithmic() || range.getLowerBound() > room ? room : 0),
                range.getUpperBound() + room,
                count);
    }

    /** The value at a bin's lower edge, or within it for a fraction. */
    double edge(double bin) {
        return axis.value(low + (high - low) * bin / count);
    }

    /** Each value is spread over its clock's tick, or every tick would be a spike. */
    double[] counts(ValueCounts values, double resolution) {
        double[] counts = new double[count];
        for (int i = 0; i < values.size(); i++) {
            int from = of(values.values()[i] - resolution / 2);
            int to = of(values.values()[i] + resolution / 2);
            for (int bin = from; bin <= to; bin++) {
                counts[bin] += (double) values.counts()[i] / (to - from + 1);
            }
        }
        return counts;
    }

    int of(double value) {
        return Math.clamp((long) (count * (axis.place(value) - low) / (high - low)), 0, count - 1);
    }
}
