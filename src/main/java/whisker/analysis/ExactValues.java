package whisker.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import whisker.model.Statistic;
import whisker.model.ValueCounts;
import whisker.stats.CountedValues;
import whisker.stats.Describe;
import whisker.stats.ExactSum;
import whisker.stats.Ranks;

/** All the successful values of one or more runs, as pages of counts that are read again if too large to keep. */
final class ExactValues implements CountedValues {
    private final CountedValues pages;
    private long entries;
    private long count;
    private double sum;
    private double squares;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;
    private double smallestPositive = Double.POSITIVE_INFINITY;

    ExactValues(CountedValues pages) {
        this.pages = pages;
        ExactSum exact = new ExactSum();
        pages.forEachPage((values, counts) -> add(values, counts, exact));
        sum = exact.value();
    }

    private ExactValues(List<ExactValues> parts) {
        pages = visitor -> parts.forEach(part -> part.forEachPage(visitor));
        for (ExactValues part : parts) {
            entries += part.entries;
            count += part.count;
            sum += part.sum;
            squares += part.squares;
            min = Math.min(min, part.min);
            max = Math.max(max, part.max);
        }
    }

    static ExactValues of(List<ValueCounts> pages) {
        return new ExactValues(visitor -> pages.forEach(page -> visitor.accept(page.values(), page.counts())));
    }

    static ExactValues pooled(List<ExactValues> parts) {
        return new ExactValues(parts);
    }

    private void add(double[] values, long[] counts, ExactSum exact) {
        entries += values.length;
        for (int i = 0; i < values.length; i++) {
            double value = values[i];
            count += counts[i];
            exact.add(value, (double) counts[i]);
            squares += value * value * (double) counts[i];
            min = Math.min(min, value);
            max = Math.max(max, value);
            smallestPositive = value > 0 ? Math.min(smallestPositive, value) : smallestPositive;
        }
    }

    @Override
    public void forEachPage(BiConsumer<double[], long[]> visitor) {
        pages.forEachPage(visitor);
    }

    /** The minimum, the maximum and these percentiles. Empty if there are no values. */
    Map<Statistic, Double> order(Wanted wanted) {
        Map<Statistic, Double> found = new HashMap<>();
        if (count > 0) {
            List<PercentileMethod.Position> positions = wanted.percentiles().stream()
                    .map(p -> wanted.method().position(count, p.millionths()))
                    .toList();
            long[] ranks = positions.stream()
                    .flatMapToLong(at -> LongStream.of(at.rank(), at.rank() + (at.towardsNext() > 0 ? 1 : 0)))
                    .toArray();
            double[] values = ranks.length == 0 ? new double[0] : Ranks.select(this, entries, min, max, ranks);
            for (int i = 0; i < positions.size(); i++) {
                found.put(
                        wanted.percentiles().get(i),
                        values[2 * i] + positions.get(i).towardsNext() * (values[2 * i + 1] - values[2 * i]));
            }
            found.put(Statistic.MIN, min);
            found.put(Statistic.MAX, max);
        }
        return found;
    }

    double median() {
        return Describe.mean(Ranks.select(this, entries, min, max, new long[] {(count + 1) / 2, count / 2 + 1}));
    }

    /** For each margin, how many values lie further than that below {@code low} or above {@code high}. */
    long[] outside(double low, double high, double... risingMargins) {
        long[] outside = new long[risingMargins.length];
        if (min < low - risingMargins[0] || max > high + risingMargins[0]) {
            forEachPage((values, counts) -> {
                for (int i = 0; i < values.length; i++) {
                    for (int m = 0;
                            m < outside.length
                                    && (values[i] < low - risingMargins[m] || values[i] > high + risingMargins[m]);
                            m++) {
                        outside[m] += counts[i];
                    }
                }
            });
        }
        return outside;
    }

    long count() {
        return count;
    }

    double sum() {
        return sum;
    }

    double max() {
        return max;
    }

    double smallestPositive() {
        return smallestPositive;
    }

    double deviation() {
        return Math.sqrt(Math.max(0, squares - sum * sum / (double) count) / (double) Math.max(1, count - 1));
    }
}
