package whisker.analysis;

import org.jspecify.annotations.Nullable;

/**
 * How much a tested row could have shown. A number that does not apply is NaN.
 *
 * @param runNoise the likely standard deviation between runs, as a share
 * @param smallestCaught the smallest true change that data like this would flag four times in five
 * @param runsNeeded interleaved runs a side that would make the change that matters detectable; 0 if there is no saying
 * @param withinRuns with one run a side, the change's interval if the next runs were just like these two
 * @param remembered null unless other stored builds gave the noise
 */
public record Sharpness(
        NoiseSource source,
        Schedule schedule,
        double runNoise,
        Later<Double> smallestCaught,
        int runsNeeded,
        Interval withinRuns,
        NoiseMemory.@Nullable Remembered remembered) {

    public double detectable() {
        return smallestCaught.get();
    }
}
