package whisker.model;

import java.util.List;

/**
 * A run that the user took out of a build's numbers, and why.
 *
 * @param series empty where the whole invocation goes; for a fork, its benchmark
 */
public record LeftOut(String source, int fork, String series, String reason) {
    public LeftOut {
        if (reason.isBlank()) {
            throw new WhiskerException("Leaving a run out needs a written reason.");
        }
    }

    public static LeftOut of(Series series, Run run, String reason) {
        return new LeftOut(run.invocation().source(), run.fork(), benchmark(series, run), reason.strip());
    }

    public boolean covers(Series other, Run run) {
        return fork == run.fork() && source.equals(run.invocation().source()) && series.equals(benchmark(other, run));
    }

    public String label() {
        return fork == 0 ? source : source + " fork " + fork + " of " + series;
    }

    /** A fork measures one benchmark, with its secondary metrics. */
    private static String benchmark(Series series, Run run) {
        return run.fork() == 0 ? "" : series.id().primary().label(List.of());
    }
}
