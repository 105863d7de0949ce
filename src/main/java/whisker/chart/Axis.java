package whisker.chart;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jfree.data.Range;
import whisker.model.Unit;
import whisker.text.Quantities;

/**
 * An axis with round ticks in its unit.
 *
 * @param reach values that it always covers
 * @param margin the share of its length left free at each end
 */
record Axis(String title, boolean logarithmic, List<Double> reach, double margin, Ticks ticks) {
    private static final double MARGIN = 0.06;

    record Tick(double value, String label) {}

    /** Chooses about so many ticks between two values. */
    interface Ticks {
        List<Tick> between(double low, double high, int most);
    }

    static Axis of(String title, Unit unit, boolean logarithmic) {
        return new Axis(title, logarithmic, List.of(), MARGIN, (low, high, most) -> {
            boolean decades = logarithmic && high / low > 8;
            double shown = Quantities.scaleFor(high, unit).factor();
            Quantities.Scale common = Quantities.scaleFor(Math.max(Math.abs(low), Math.abs(high)), unit);
            return (decades ? decades(low * shown, high * shown, most) : steps(low * shown, high * shown, most))
                    .filter(value -> value >= 0 || low < -0.1 * high)
                    .map(value -> value / shown)
                    .mapToObj(value -> new Tick(
                            value,
                            value == 0
                                    ? "0"
                                    : Quantities.tick(value, decades ? Quantities.scaleFor(value, unit) : common)))
                    .toList();
        });
    }

    /** Whole numbers, such as the places of runs. */
    static Axis counting(String title) {
        return new Axis(
                title,
                false,
                List.of(),
                0.02,
                (low, high, most) -> steps(low, high, most)
                        .filter(value -> value == Math.rint(value) && value > 0)
                        .mapToObj(value -> new Tick(value, Quantities.count((long) value)))
                        .toList());
    }

    static Axis labelled(String title, boolean logarithmic, List<Tick> ticks) {
        return new Axis(
                title,
                logarithmic,
                List.of(),
                MARGIN,
                (low, high, _) -> ticks.stream()
                        .filter(tick -> tick.value >= low && tick.value <= high)
                        .toList());
    }

    Axis reaching(Double... values) {
        return new Axis(title, logarithmic, List.of(values), margin, ticks);
    }

    Axis tight() {
        return new Axis(title, logarithmic, reach, 0, ticks);
    }

    /** Where a value lies along the axis. NaN for one that a logarithmic axis has no place for. */
    double place(double value) {
        return !Double.isFinite(value) || (logarithmic && value <= 0)
                ? Double.NaN
                : logarithmic ? Math.log10(value) : value;
    }

    double value(double place) {
        return logarithmic ? Math.pow(10, place) : place;
    }

    /** The places that show all these values. */
    Range cover(DoubleStream values) {
        DoubleSummaryStatistics seen = DoubleStream.concat(
                        values, reach.stream().mapToDouble(Double::doubleValue))
                .map(this::place)
                .filter(Double::isFinite)
                .summaryStatistics();
        if (seen.getCount() == 0) {
            return new Range(0, 1);
        }
        double low = seen.getMin();
        double high = seen.getMax();
        boolean flat = high - low <= 1e-6 * (logarithmic ? 1 : Math.abs(high));
        double room = !flat ? margin * (high - low) : logarithmic ? 0.05 : high == 0 ? 1 : Math.abs(high) / 20;
        return new Range(!logarithmic && low >= 0 ? Math.max(-room * 0.7, low - room) : low - room, high + room);
    }

    /** Multiples of 1, 2 or 5 times a power of ten. */
    static DoubleStream steps(double low, double high, int most) {
        double rough = (high - low) / Math.max(1, most);
        double power = Math.pow(10, Math.floor(Math.log10(rough)));
        double step = DoubleStream.of(1, 2, 5, 10)
                .map(m -> m * power)
                .filter(size -> size >= rough)
                .findFirst()
                .orElse(rough);
        return !(step > 0)
                ? DoubleStream.empty()
                : LongStream.rangeClosed((long) Math.ceil(low / step - 1e-9), (long) Math.floor(high / step + 1e-9))
                        .mapToDouble(i -> (double) i * step);
    }

    private static DoubleStream decades(double low, double high, int most) {
        double span = Math.log10(high / low);
        double[] within = 3 * span <= most + 1
                ? new double[] {1, 2, 5}
                : 2 * span <= most + 1 || span < 2 ? new double[] {1, 3} : new double[] {1};
        int stride = (int) Math.max(1, Math.ceil(span / (most + 1)));
        return IntStream.rangeClosed((int) Math.floor(Math.log10(low)), (int) Math.ceil(Math.log10(high)))
                .filter(power -> power % stride == 0)
                .mapToObj(power -> Arrays.stream(within).map(m -> m * Math.pow(10, power)))
                .flatMapToDouble(values -> values)
                .filter(value -> value >= low * 0.9999 && value <= high * 1.0001);
    }
}
