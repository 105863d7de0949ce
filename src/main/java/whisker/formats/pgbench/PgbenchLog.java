package whisker.formats.pgbench;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whisker.formats.SourceFile;
import whisker.model.ResultSink;
import whisker.model.Span;

/** The log files of one run, once they have been read. */
interface PgbenchLog {
    SourceFile firstFile();

    /** Whether a summary that counts so many processed transactions is exactly this run's. */
    boolean hasProcessed(double transactions);

    /** Null without a clock. */
    @Nullable
    Span span();

    /**
     * Adds the run to its series.
     *
     * @param scriptNames the scripts by number, from this run's summary or from those of the runs beside it
     */
    void emit(@Nullable PgbenchSummary summary, List<String> scriptNames, ResultSink sink);
}
