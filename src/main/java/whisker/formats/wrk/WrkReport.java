package whisker.formats.wrk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whisker.formats.ConsoleFormat;
import whisker.formats.Durations;
import whisker.formats.Labelled;
import whisker.formats.Numbers;
import whisker.formats.Request;
import whisker.formats.ToolFigures;
import whisker.formats.ToolRun;
import whisker.formats.hdr.Spectrum;
import whisker.model.Figures;
import whisker.model.Measure;
import whisker.model.SeriesId;
import whisker.model.Statistic;
import whisker.model.Unit;

/** One run of wrk or wrk2. Times are in milliseconds. */
final class WrkReport implements ConsoleFormat.Report {
    private static final Pattern COMMAND = Pattern.compile("\\bwrk2?(?:\\.exe)? ++-");
    private static final Pattern RATE = Pattern.compile(" (?:-R|--rate)[ =]?(\\w+)");
    private static final Pattern RUNNING = Pattern.compile("Running (\\S+) test @ (\\S+)");
    private static final Pattern THREADS = Pattern.compile("(\\d++) threads and (\\d++) connections");
    private static final Pattern LATENCY = Pattern.compile("Latency ++(\\d\\S*+) ++\\S++ ++(\\S++) .*");
    private static final Pattern PERCENTILE = Pattern.compile("([\\d.]++%) ++(\\S++)");
    private static final Pattern REQUESTS = Pattern.compile("(\\d++) requests in .*");
    private static final Pattern SOCKETS =
            Pattern.compile("connect (\\d++), read (\\d++), write (\\d++), timeout (\\d++)");

    private final Labelled labelled = new Labelled();
    private final Map<String, String> settings = new HashMap<>();
    /** The recorded latencies, and after them the uncorrected ones. */
    private final List<Spectrum> spectra = new ArrayList<>();

    private Figures figures = Figures.NONE;
    private String duration = "";
    private double requests = Double.NaN;
    private boolean corrected;
    private boolean inUncorrected;

    @Override
    public boolean endsBefore(String line) {
        return line.startsWith("Thread Stats")
                || RUNNING.matcher(line).matches()
                || COMMAND.matcher(line).find();
    }

    @Override
    public void add(String line) {
        corrected |= line.startsWith("Thread calibration") || line.contains("HdrHistogram");
        inUncorrected |= line.contains("Uncorrected Latency");
        if (Spectrum.isHeader(line) && spectra.size() < 2) {
            spectra.add(new Spectrum());
        } else if (!spectra.isEmpty()) {
            spectra.getLast().add(line);
        }
        Matcher running = RUNNING.matcher(line);
        Matcher threads = THREADS.matcher(line);
        Matcher latency = LATENCY.matcher(line);
        Matcher percentile = PERCENTILE.matcher(line);
        Matcher total = REQUESTS.matcher(line);
        if (running.matches()) {
            duration = running.group(1);
            settings.put("path", Request.of(running.group(2), "", true).name());
        } else if (threads.matches()) {
            settings.put("threads", threads.group(1));
            settings.put("connections", threads.group(2));
        } else if (latency.matches()) {
            figures = figures.with(Statistic.MEAN, Durations.in(Unit.MS, latency.group(1)))
                    .with(Statistic.MAX, Durations.in(Unit.MS, latency.group(2)));
        } else if (percentile.matches() && !inUncorrected) {
            figures = ToolFigures.with(figures, percentile.group(1), Durations.in(Unit.MS, percentile.group(2)));
        } else if (total.matches()) {
            requests = Numbers.orNaN(total.group(1));
        } else if (COMMAND.matcher(line).find()) {
            RATE.matcher(line).results().forEach(rate -> settings.put("rate", rate.group(1)));
        } else {
            labelled.add(line);
        }
    }

    @Override
    public boolean hasResults() {
        return !figures.byKey().isEmpty() || requests >= 0;
    }

    @Override
    public void emit(ToolRun run) {
        settings.forEach(run::setting);
        run.setting("load", corrected ? "fixed rate" : "closed loop")
                .detail("duration", duration)
                .ownFigures("wrk2's table rounds each rank, and its spectrum keeps only some");
        Matcher sockets = SOCKETS.matcher(labelled.text("socket errors"));
        IntToDoubleFunction socket = group -> sockets.matches() ? Numbers.orNaN(sockets.group(group)) : 0;
        double unanswered = socket.applyAsDouble(1) + socket.applyAsDouble(2) + socket.applyAsDouble(3);
        double timeouts = socket.applyAsDouble(4);
        double badStatus = labelled.numberOrZero("non-2xx or 3xx responses");
        if (Double.isNaN(requests)) {
            run.didNotFinish("wrk's output ends before its count of requests.");
        }
        if (timeouts > 0) {
            run.warn(
                    "timeouts-left-out",
                    corrected
                            ? "wrk2 counted " + (long) timeouts
                                    + " timeouts. It counts a waiting connection again every two seconds, so they are not among the failures."
                            : "wrk leaves the " + (long) timeouts
                                    + " responses that took longer than --timeout out of its latencies, so the tail looks better than it is. They count as failures.");
        }
        run.includesFailures(badStatus);
        double late = corrected ? 0 : timeouts;
        Figures counts =
                ToolFigures.counts(requests, Math.min(requests, badStatus + late), labelled.number("requests/sec"));
        counts = counts.with(Figures.FAILED, counts.get(Figures.FAILED) + unanswered);
        spectra.removeIf(spectrum -> !spectrum.isComplete());
        if (spectra.isEmpty()) {
            run.summary(
                    Unit.MS,
                    0,
                    counts.get(Figures.COUNT) == 0 || figures.get(Statistic.MAX) == 0 ? counts : figures.and(counts));
        } else {
            emitSpectra(run, counts);
        }
    }

    private void emitSpectra(ToolRun run, Figures counts) {
        long recorded = spectra.getFirst().count();
        if ((double) recorded < 0.95 * requests) {
            run.note(
                    "calibration",
                    "wrk2 drops its first ten seconds, so the latencies are those of " + recorded + " of its "
                            + (long) requests + " requests.");
        }
        Figures rates = Figures.NONE
                .with(Statistic.THROUGHPUT, counts.get(Statistic.THROUGHPUT))
                .with(Figures.FAILED, counts.get(Figures.FAILED))
                .with(Figures.SUCCESSES, counts.get(Figures.COUNT));
        spectra.getFirst().emit(run, run.series(SeriesId.ALL, Measure.OPERATIONS, Unit.MS, 1e-3), figures.and(rates));
        if (spectra.size() > 1) {
            spectra.getLast().emit(run, run.series("uncorrected", Measure.VALUES, Unit.MS, 1e-3), Figures.NONE);
        }
    }
}
