package whisker.stats;

/**
 * What the runs of one row show of their own noise, on the logarithm of the statistic.
 *
 * @param squares the sum of squares between runs
 * @param degrees its degrees of freedom, which is 0 with one run a side
 * @param within the variance between slices of one run, or 0 if unknown
 * @param slices how many slices a run has
 */
public record Scatter(double squares, int degrees, double within, double slices) {}
