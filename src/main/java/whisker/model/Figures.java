package whisker.model;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Numbers that a tool printed, by the key of their {@link Statistic} or one of the keys here, in the run's unit. */
public record Figures(Map<String, Double> byKey) {
    public static final Figures NONE = new Figures(Map.of());

    public static final String COUNT = "count";
    public static final String FAILED = "failed";
    public static final String SKIPPED = "skipped";
    /** Work that was never started and so has no sample. */
    public static final String DROPPED = "dropped";
    /** The share of a run's operations that its samples are, where they are not all. */
    public static final String LOGGED_SHARE = "loggedShare";
    /** How many runs one reported figure pools. */
    public static final String RUNS = "runs";
    /** How many iterations a reported mean is of. */
    public static final String ITERATIONS = "iterations";
    /** The standard deviation of the iterations behind a reported mean. */
    public static final String ITERATION_DEVIATION = "iterationDeviation";

    /** How many operations succeeded in the whole run, where its values include failures that they do not mark. */
    public static final String SUCCESSES = "successes";
    /** The mean of a histogram's values before they were put into coarse buckets. */
    public static final String EXACT_MEAN = "exactMean";
    /** The value of the last warm-up iteration. */
    public static final String LAST_WARM_UP = "lastWarmUp";
    /** Starts the key of a figure that the tool headlines, where the plain key has it for successes only. */
    public static final String HEADLINE = "headline ";

    public Figures {
        byKey = byKey.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(byKey));
    }

    /** Returns NaN for a figure that the tool did not give. */
    public double get(String key) {
        return byKey.getOrDefault(key, Double.NaN);
    }

    public double get(Statistic statistic) {
        return get(statistic.key());
    }

    /** Adds a figure, unless it is not a finite number. */
    public Figures with(String key, double value) {
        if (!Double.isFinite(value)) {
            return this;
        }
        Map<String, Double> more = new HashMap<>(byKey);
        more.put(key, value);
        return new Figures(more);
    }

    public Figures with(Statistic statistic, double value) {
        return with(statistic.key(), value);
    }

    /** Where both have a figure, the other's counts. */
    public Figures and(Figures others) {
        Map<String, Double> both = new HashMap<>(byKey);
        both.putAll(others.byKey);
        return new Figures(both);
    }
}
