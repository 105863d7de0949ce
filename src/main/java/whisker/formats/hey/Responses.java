package whisker.formats.hey;

import whisker.formats.Numbers;
import whisker.formats.Request;
import whisker.formats.ToolFigures;
import whisker.formats.ToolRun;
import whisker.model.Figures;
import whisker.model.Statistic;
import whisker.model.Unit;

/** The counts by status and by error that hey and oha end with. */
public final class Responses {
    private double successes;
    private double badStatuses;
    private double errors;
    private double unfinished;

    public void status(String code, double count) {
        boolean success = Request.isSuccess((long) Numbers.orNaN(code));
        successes += success ? count : 0;
        badStatuses += success ? 0 : count;
    }

    /** A request that was under way when the run's time ran out is no failure. */
    public void error(String message, double count) {
        unfinished += message.contains("aborted due to deadline") ? count : 0;
        errors += message.contains("aborted due to deadline") ? 0 : count;
    }

    /** Takes latencies in seconds, and the rate of all requests. */
    public void emit(ToolRun run, Figures latencies, double perSecond, double resolution) {
        double total = successes + badStatuses + errors;
        Figures counts = total == 0
                ? Figures.NONE.with(Statistic.THROUGHPUT, perSecond)
                : ToolFigures.counts(total, badStatuses + errors, perSecond * total / (total + unfinished));
        run.ownFigures("its percentiles are one rank higher and include failed responses")
                .includesFailures(badStatuses);
        run.summary(Unit.S, resolution, total > 0 && successes == 0 ? counts : latencies.and(counts));
    }
}
