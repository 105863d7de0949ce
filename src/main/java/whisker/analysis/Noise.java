package whisker.analysis;

import whisker.model.Measure;
import whisker.model.Series;
import whisker.stats.NoisePrior;

/**
 * The noise to expect of a row.
 *
 * @param commonVariance of a shift that its whole suite shares
 */
record Noise(NoisePrior prior, NoiseSource source, double commonVariance) {
    /** Before anything is learned from a suite. */
    static Noise of(Series series, Options options) {
        if (series.spec().measure() == Measure.DETERMINISTIC) {
            return new Noise(NoisePrior.DETERMINISTIC, NoiseSource.DETERMINISTIC, 0);
        }
        if (!Double.isNaN(options.runNoise())) {
            return new Noise(NoisePrior.stated(options.runNoise()), NoiseSource.STATED, 0);
        }
        boolean load = series.spec().measure() == Measure.OPERATIONS
                || series.runs().getFirst().invocation().span() != null;
        return new Noise(load ? NoisePrior.LOAD : NoisePrior.ITERATIONS, NoiseSource.TYPICAL, 0);
    }

    /** Whether it can stand in for data that show no noise of their own. */
    boolean isKnown() {
        return source == NoiseSource.STATED || source == NoiseSource.DETERMINISTIC;
    }
}
