package whisker.formats.pgbench;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whisker.formats.Limits;
import whisker.formats.Numbers;
import whisker.model.Evidence;

/** The lines that {@code pgbench -P} prints, as intervals in milliseconds. They are all there is of a run that was killed. */
final class ProgressLines {
    private static final Pattern LINE = Pattern.compile(
            "progress: ([\\d.,]++) s, ([\\d.]++) tps, lat ([\\d.]++|-?nan) ms stddev [^\\s,]++(?:, (\\d++) failed)?(?:, lag [^\\s,]++ ms)?(?:, (\\d++) skipped)?.*");
    private static final double EARLIEST_EPOCH = 1e8;

    private final List<Evidence.Interval> intervals = new ArrayList<>();
    private double last = Double.NaN;

    static boolean isOne(String line) {
        return line.startsWith("progress: ") && LINE.matcher(line).matches();
    }

    /** Whether this line's time lies before the last one's, as the first of the next run does. */
    boolean endsBefore(String line) {
        Matcher match = LINE.matcher(line);
        return match.matches() && Numbers.orNaN(match.group(1)) <= last;
    }

    void add(String line) {
        Matcher match = LINE.matcher(line);
        if (!match.matches()) {
            return;
        }
        double time = Numbers.orNaN(match.group(1));
        // With --progress-timestamp the first line does not show how long its interval was.
        double seconds = time - (Double.isNaN(last) && time < EARLIEST_EPOCH ? 0 : last);
        double count = Math.rint(Numbers.orNaN(match.group(2)) * seconds);
        last = time;
        if (count >= 0 && count < 1e15) {
            double sum = count == 0 ? 0 : count * Numbers.orNaN(match.group(3));
            intervals.add(new Evidence.Interval(
                    seconds,
                    count,
                    sum,
                    Double.NaN,
                    Double.NaN,
                    Numbers.orNaN(requireNonNullElse(match.group(4), "0")),
                    Numbers.orNaN(requireNonNullElse(match.group(5), "0"))));
            Limits.checkValues(intervals.size());
        }
    }

    List<Evidence.Interval> intervals() {
        return intervals;
    }
}
