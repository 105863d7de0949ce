package whisker.analysis;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import whisker.model.Activity;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Invocation;
import whisker.model.Measure;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.Run;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.SeriesSpec;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.model.ValueCounts;
import whisker.testing.Made;

/** Simulates builds whose true values are known in closed form, and counts how often the 95% intervals hold them. */
class CoverageTest {
    private static final int CASES = 250;
    private static final int SAMPLES_A_RUN = 1500;
    private static final double SLOWDOWN = 1.1;
    private static final List<Statistic> STATISTICS =
            List.of(Statistic.P50, Statistic.P95, Statistic.P99, Statistic.MEAN);
    private static final NormalDistribution NORMAL = new NormalDistribution(null, 0, 1);

    /** The logarithm of a sample is normal, or with the chance {@code slowShare} normal around a higher level. */
    enum Shape {
        LOG_NORMAL(0.5, 0, 0),
        TWO_MODES(0.25, 0.2, 0),
        AUTOCORRELATED(0.5, 0, 0.9);

        static final double SLOW_LEVEL = 2;

        final double width;
        final double slowShare;
        final double memory;

        Shape(double width, double slowShare, double memory) {
            this.width = width;
            this.slowShare = slowShare;
            this.memory = memory;
        }

        /** Over infinitely many runs. */
        double truth(Statistic statistic, double runNoise) {
            double deviation = Math.hypot(width, runNoise);
            if (statistic.equals(Statistic.MEAN)) {
                return Math.exp(deviation * deviation / 2) * (1 - slowShare + slowShare * Math.exp(SLOW_LEVEL));
            }
            return Math.exp(new BrentSolver(1e-10)
                    .solve(
                            200,
                            x -> (1 - slowShare) * NORMAL.cumulativeProbability(x / deviation)
                                    + slowShare * NORMAL.cumulativeProbability((x - SLOW_LEVEL) / deviation)
                                    - statistic.millionths() / 1e6,
                            -20,
                            20));
        }

        Evidence run(Random random, double level) {
            double[] state = {random.nextGaussian()};
            DoubleSupplier next = () -> {
                state[0] = memory * state[0] + Math.sqrt(1 - memory * memory) * random.nextGaussian();
                return level * Math.exp(width * state[0] + (random.nextDouble() < slowShare ? SLOW_LEVEL : 0));
            };
            return new Evidence.Histogram(Stream.generate(() -> ValueCounts.once(DoubleStream.generate(next)
                            .limit(SAMPLES_A_RUN / 10)
                            .toArray()))
                    .limit(10)
                    .toList());
        }
    }

    static Stream<Arguments> designs() {
        return Arrays.stream(Shape.values())
                .flatMap(shape -> Stream.of(2, 3, 5, 10).map(runs -> Arguments.of(shape, runs)));
    }

    @ParameterizedTest
    @MethodSource("designs")
    void intervalsCoverTheTruth(Shape shape, int runs) {
        List<Map<String, Boolean>> cases =
                Parallel.map(IntStream.range(0, CASES).boxed().toList(), index -> simulate(shape, runs, index));
        Map<String, Double> coverage = cases.stream()
                .flatMap(own -> own.entrySet().stream())
                .collect(groupingBy(
                        Map.Entry::getKey, TreeMap::new, Collectors.averagingDouble(hit -> hit.getValue() ? 1 : 0)));

        assertThat(coverage)
                .hasSize(2 * STATISTICS.size())
                .allSatisfy((what, share) -> assertThat(share).as(what).isGreaterThanOrEqualTo(0.93));
    }

    private static Map<String, Boolean> simulate(Shape shape, int runs, int index) {
        Random random = new Random(new SplittableRandom(Objects.hash(shape.name(), runs, index)).nextLong());
        // The noise between runs has a median of 3%, and is above 12% in a tenth of the cases.
        double runNoise =
                0.03 * Math.exp(Math.log(4) / 1.2816 * NORMAL.inverseCumulativeProbability((index + 0.5) / CASES));
        List<Build> builds = Stream.of(1.0, SLOWDOWN)
                .map(level -> build(Arrays.stream(Made.noisy(random, runs, level, runNoise))
                        .mapToObj(own -> shape.run(random, own))
                        .toList()))
                .toList();
        Map<String, Boolean> hits = new HashMap<>();
        for (Row row : Study.of(builds, Options.DEFAULT, new Progress())
                .comparisons()
                .getFirst()
                .rows()) {
            hits.put("change of " + row.statistic().key(), holds(row.change().interval(), SLOWDOWN - 1));
            hits.put(row.statistic().key(), holds(row.baseline().interval(), shape.truth(row.statistic(), runNoise)));
        }
        return hits;
    }

    private static boolean holds(Interval interval, double truth) {
        return interval.low() <= truth && truth <= interval.high();
    }

    private static Build build(List<Evidence> runs) {
        Invocation invocation = new Invocation("simulated", null, Map.of(), Map.of(), Activity.NONE);
        Series series = new Series(
                SeriesSpec.of(new SeriesId("simulated", "request"), Measure.OPERATIONS, Unit.MS, 0),
                List.of(),
                List.of(),
                runs.stream()
                        .map(evidence -> new Run(invocation, 0, true, Unit.MS, evidence, Figures.NONE))
                        .toList());
        return new Build(
                new BuildInfo(1, "simulated", "", Instant.EPOCH, List.of(), 1, runs.size(), Map.of(), "simulated"),
                List.of(series),
                List.of(),
                List.of(),
                Map.of(),
                List.of());
    }
}
