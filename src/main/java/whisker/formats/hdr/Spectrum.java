package whisker.formats.hdr;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whisker.formats.BadRecord;
import whisker.formats.Buckets;
import whisker.formats.Numbers;
import whisker.formats.Table;
import whisker.formats.ToolRun;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.SeriesSpec;

/** One table of {@code Value Percentile TotalCount}, as HdrHistogram and wrk2 print it. Each row's samples get its value. */
public final class Spectrum {
    private static final Pattern MEAN = Pattern.compile("#\\[Mean += *+(\\d+(?:[.,]\\d+)?)");

    private final Buckets buckets = new Buckets();
    private double mean = Double.NaN;
    private double lastValue;
    private boolean complete;

    public static boolean isHeader(String line) {
        return line.length() < 200 && Table.key(line).startsWith("valuepercentiletotalcount");
    }

    /** Takes any line below the header. */
    public void add(String line) {
        String[] cells = line.split("\\s+", 5);
        Matcher footer = MEAN.matcher(line);
        if (footer.lookingAt()) {
            mean = Numbers.orNaN(footer.group(1));
        } else if (!complete
                && (cells.length == 3 || cells.length == 4)
                && !Double.isNaN(Numbers.orNaN(cells[0]))
                && !Double.isNaN(Numbers.orNaN(cells[1]))) {
            add(Numbers.orNaN(cells[0]), Numbers.orNaN(cells[1]), Numbers.orNaN(cells[2]));
        }
    }

    void add(double value, double fraction, double totalCount) {
        if (value < lastValue || totalCount < (double) buckets.total()) {
            throw new BadRecord("its value or its count is below that of the row before");
        }
        buckets.add(value, totalCount - (double) buckets.total());
        lastValue = value;
        complete = fraction == 1;
    }

    public long count() {
        return buckets.total();
    }

    /** Whether it reached its last row. Without that, its tail is missing and no percentile can be had. */
    public boolean isComplete() {
        return complete;
    }

    public void emit(ToolRun run, SeriesSpec series, Figures figures) {
        run.note(
                "coarse-histogram",
                "A percentile table keeps only some ranks, so a percentile between two rows, such as p99, is the value of the higher row.");
        run.add(series, new Evidence.Histogram(List.of(buckets.build())), figures.with(Figures.EXACT_MEAN, mean));
    }
}
