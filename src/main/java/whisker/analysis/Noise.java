package whisker.analysis;

import org.jspecify.annotations.Nullable;
import whisker.model.Measure;
import whisker.model.Series;
import whisker.stats.NoisePrior;
import whisker.stats.NormalMixture;
import whisker.stats.Scatter;

/**
 * The noise to expect of a row.
 *
 * @param commonVariance of a shift that its whole suite shares
 * @param past null unless other builds are remembered
 */
record Noise(NoisePrior prior, NoiseSource source, double commonVariance, NoiseMemory.@Nullable Remembered past) {

    Noise(NoisePrior prior, NoiseSource source, double commonVariance) {
        this(prior, source, commonVariance, null);
    }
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
        return source == NoiseSource.STATED || source == NoiseSource.DETERMINISTIC || past != null;
    }

    Noise after(NoiseMemory.Remembered remembered) {
        return new Noise(prior, NoiseSource.MEMORY, commonVariance, remembered);
    }

    NormalMixture errorOfOneRun(Scatter own) {
        return past == null ? prior.errorOfOneRun(own) : prior.errorOfOneRun(own, past.repeats());
    }

    /** The variance that more runs do not average away. Runs that took turns drifted together. */
    double shared(Scatter own, Schedule schedule) {
        boolean apart = schedule == Schedule.BACK_TO_BACK || schedule == Schedule.UNKNOWN;
        return past != null && apart ? Math.max(commonVariance, past.repeats().drift(own)) : commonVariance;
    }
}
