package whisker.formats.hdr;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whisker.formats.BadRecord;
import whisker.formats.Buckets;
import whisker.formats.Documents;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Limits;
import whisker.formats.Numbers;
import whisker.formats.SourceFile;
import whisker.formats.TextLines;
import whisker.formats.ToolRun;
import whisker.model.Activity;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Measure;
import whisker.model.ResultSink;
import whisker.model.SeriesId;
import whisker.model.Span;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.model.ValueCounts;

/** HdrHistogram's interval log ({@code .hlog}). Each tag is a series, and a value is the top of its bucket, as in the library. */
public final class IntervalLog implements FileFormat {
    static final String TOOL = "hdrhistogram";
    static final String UNTAGGED = "latency";

    @Override
    public String name() {
        return "HdrHistogram log";
    }

    @Override
    public boolean recognises(Head head) {
        return (head.has(",HIST") || head.has(",DHIST") || head.has("Interval_Compressed_Histogram"))
                && !Documents.isOne(head)
                && (head.has("#[Histogram log format") || head.has(Intervals.START));
    }

    @Override
    public Set<String> signature(Head head) {
        Set<String> tags = head.all(Intervals.NAME);
        return tags.isEmpty() ? Set.of(UNTAGGED) : tags;
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Intervals intervals = new Intervals();
        TextLines.read(file, line -> intervals.add(line.strip()));
        if (intervals.tags.isEmpty() && file.diagnostics().isEmpty()) {
            throw new IOException("it holds no intervals");
        }
        Span span = intervals.span;
        ToolRun run = new ToolRun(TOOL, file, sink).during(span, Activity.NONE);
        Unit unit = file.hints().unit().isBlank() && file.head().has("#[" + Unit.IN_NANOSECONDS)
                ? Unit.NS
                : file.statedUnit();
        run.askForUnit(unit);
        intervals.tags.forEach((tag, periods) -> run.add(
                run.series(tag.equals(SeriesId.ALL) ? "all (tag)" : tag, Measure.OPERATIONS, unit, 0),
                new Evidence.Histogram(periods.merged),
                Figures.NONE.with(
                        Statistic.THROUGHPUT, span == null ? Double.NaN : (double) periods.count / span.seconds())));
    }

    private static final class Intervals {
        static final Pattern START =
                Pattern.compile("(?m)^(?:Tag=[^,\\n]*+,)?([\\d.]++),([\\d.]++),[\\d.]++,(?=D?HIST)");
        static final Pattern NAME = Pattern.compile("(?m)^(?:Tag=|#\\[Logging for: )([^,\\]\\n]*)");
        private static final Pattern TIME = Pattern.compile("#\\[(StartTime|BaseTime): ([\\d.]+)");
        private static final double YEAR = 365 * 24 * 3600;

        final Map<String, Periods> tags = new LinkedHashMap<>();

        @Nullable
        Span span;

        private String untagged = UNTAGGED;
        private double startTime = Double.NaN;
        private double baseTime = Double.NaN;
        private long buckets;

        void add(String line) {
            Matcher time = TIME.matcher(line);
            Matcher name = NAME.matcher(line);
            Matcher interval = START.matcher(line);
            if (time.lookingAt()) {
                startTime = time.group(1).equals("StartTime") ? Numbers.orNaN(time.group(2)) : startTime;
                baseTime = time.group(1).equals("BaseTime") ? Numbers.orNaN(time.group(2)) : baseTime;
            } else if (line.startsWith("#")) {
                untagged = name.lookingAt() ? name.group(1) : untagged;
            } else if (interval.lookingAt()) {
                ValueCounts counts = Encoded.decode(line.substring(interval.end()));
                Periods periods = tags.computeIfAbsent(name.lookingAt() ? name.group(1) : untagged, _ -> new Periods());
                Limits.checkSeries(tags.size());
                Limits.checkValues((buckets += periods.add(counts)) / 3);
                cover(Numbers.orNaN(interval.group(1)), Numbers.orNaN(interval.group(2)));
            } else if (!line.isEmpty() && !line.contains("StartTimestamp")) {
                throw new BadRecord("it is no interval of a histogram log");
            }
        }

        /** With no base time, a start more than a year before the log's own counts from that. */
        private void cover(double start, double length) {
            double seconds = start + (!Double.isNaN(baseTime) ? baseTime : start < startTime - YEAR ? startTime : 0);
            if (seconds + length < Span.LATEST / 1e6) {
                span = new Span(Math.round(seconds * 1e6), Math.round((seconds + length) * 1e6)).union(span);
            }
        }
    }

    /** One tag's intervals, merged into periods of equally many so that a log of any length fits in memory. */
    private static final class Periods {
        private static final int MOST = 40;

        final List<ValueCounts> merged = new ArrayList<>();
        long count;
        private long intervals;
        private long intervalsInPeriod = 1;

        /** Returns by how many buckets it has grown. */
        int add(ValueCounts interval) {
            int before = size();
            boolean starts = intervals++ % intervalsInPeriod == 0;
            if (starts && merged.size() == MOST) {
                List<ValueCounts> halves = IntStream.range(0, MOST / 2)
                        .mapToObj(i -> Buckets.sum(merged.get(2 * i), merged.get(2 * i + 1)))
                        .toList();
                merged.clear();
                merged.addAll(halves);
                intervalsInPeriod *= 2;
            }
            merged.add(starts ? interval : Buckets.sum(merged.removeLast(), interval));
            count += Arrays.stream(interval.counts()).sum();
            if (count > 1e17) {
                throw Limits.refusal("its counts are too large to be real");
            }
            return size() - before;
        }

        private int size() {
            return merged.stream().mapToInt(ValueCounts::size).sum();
        }
    }
}
