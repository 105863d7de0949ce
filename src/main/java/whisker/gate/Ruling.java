package whisker.gate;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import whisker.analysis.Estimate;
import whisker.model.Series;

/**
 * One check of the gate.
 *
 * @param tool empty, as is {@code series}, where the check is about no one series
 * @param subject the statistic that was compared, or the limit
 * @param measured the candidate's value, where it has one
 */
public record Ruling(
        Kind kind,
        String tool,
        String series,
        String subject,
        Standing standing,
        String reason,
        @Nullable Estimate measured) {
    public enum Kind {
        /** A row of the comparison. */
        CHANGE,
        LIMIT,
        /** Whether there are whole results to check at all. */
        EVIDENCE;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Ruling on(
            Series series, Kind kind, String subject, Standing standing, String reason, @Nullable Estimate measured) {
        return new Ruling(kind, series.id().tool(), series.label(), subject, standing, reason, measured);
    }

    static Ruling general(Kind kind, String subject, Standing standing, String reason) {
        return new Ruling(kind, "", "", subject, standing, reason, null);
    }

    /** Such as {@code checkout p99}. */
    public String name() {
        return (series + " " + subject).strip();
    }
}
