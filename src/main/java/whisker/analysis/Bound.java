package whisker.analysis;

import whisker.model.Statistic;

/** A limit on a statistic, as a chart draws it. The value is in the statistic's unit. */
public record Bound(Statistic statistic, double value, String label) {}
