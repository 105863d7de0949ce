package whisker.formats.jmh;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import whisker.formats.BadRecord;
import whisker.formats.Limits;
import whisker.formats.SourceFile;
import whisker.formats.ToolRun;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.ResultSink;
import whisker.model.SeriesId;
import whisker.model.SeriesSpec;
import whisker.model.Statistic;
import whisker.model.Unit;

/** Collects the rows of JMH's CSV or text table, which have scores and no raw data. */
final class JmhScores {
    /**
     * One row.
     *
     * @param name the benchmark, and after a colon any secondary result's label
     * @param count iterations, or samples in sample mode
     * @param score NaN where it is only given as a power of ten
     */
    record Score(
            String name,
            String mode,
            Map<String, String> parameters,
            String threads,
            double count,
            double score,
            double error,
            Unit unit) {
        String benchmark() {
            return name.split("[:·]", 2)[0];
        }

        String label() {
            return name.equals(benchmark())
                    ? ""
                    : JmhSeries.secondaryLabel(name.substring(benchmark().length() + 1));
        }

        JmhSeries series() {
            return new JmhSeries(benchmark(), mode, parameters);
        }
    }

    private record Key(SeriesId id, String threads) {}

    private final double resolution;
    private final Map<Key, List<Figures>> figures = new LinkedHashMap<>();
    private final Map<Key, SeriesSpec> specs = new HashMap<>();
    private int rows;

    /** The resolution is the last decimal place that scores are printed to. */
    JmhScores(double resolution) {
        this.resolution = resolution;
    }

    boolean isEmpty() {
        return figures.isEmpty();
    }

    void add(Score row) {
        Limits.checkValues(10L * ++rows);
        String label = row.label();
        SeriesSpec spec = label.isEmpty() || JmhSeries.isPercentile(label)
                ? row.series().primary(row.unit)
                : row.series().secondary(label, row.unit);
        Key key = new Key(spec.id(), row.threads);
        if (JmhSeries.isPercentile(label)) {
            List<Figures> runs = figures.getOrDefault(key, List.of());
            Statistic percentile = JmhSeries.ownPercentile(label, row.benchmark());
            if (!runs.isEmpty() && percentile != null) {
                runs.set(runs.size() - 1, runs.getLast().with(percentile, row.score));
            }
            return;
        }
        SeriesSpec first = specs.computeIfAbsent(key, _ -> JmhSeries.printed(spec, resolution));
        if (!row.unit.convertsTo(first.unit())) {
            throw new BadRecord("its unit is not that of an earlier row of the same benchmark");
        }
        double factor = row.unit.factorTo(first.unit());
        Figures score = Figures.NONE.with(Figures.COUNT, row.count).with(Statistic.MEAN, row.score * factor);
        if (!row.mode.equals(JmhSeries.SAMPLE)) {
            score = score.with(Figures.ITERATIONS, row.count)
                    .with(Figures.ITERATION_DEVIATION, JmhSeries.deviation(row.error * factor, row.count));
        }
        figures.computeIfAbsent(key, _ -> new ArrayList<>()).add(score);
    }

    /** A row that stands twice, as in two tables in one file, is two runs. */
    void emit(SourceFile file, ResultSink sink) {
        List<SeriesId> lost = new ArrayList<>();
        Map<List<Object>, ToolRun> launches = new HashMap<>();
        figures.forEach((key, runs) -> {
            SeriesSpec spec = requireNonNull(specs.get(key));
            for (int i = 0; i < runs.size(); i++) {
                int index = i;
                launches.computeIfAbsent(
                                List.of(key.threads, i, runs.size() > 1),
                                _ -> new ToolRun(JmhSeries.TOOL, file, sink)
                                        .numbered(index, runs.size())
                                        .setting("threads", key.threads)
                                        .ownFigures(JmhSeries.OWN_FIGURES))
                        .add(spec, new Evidence.Reported(), runs.get(i));
            }
            if (!key.id.name().contains(":") && !(runs.getFirst().get(Statistic.MEAN) > 0)) {
                lost.add(key.id);
            }
        });
        if (!lost.isEmpty()) {
            sink.report(Diagnostic.warning(
                            "rounded-away",
                            "The score of " + lost.getFirst().name()
                                    + (lost.size() > 1 ? " and " + (lost.size() - 1) + " more" : "")
                                    + " is too small for the decimals that JMH prints. Run it with -rf json, or with a smaller time unit such as -tu ns.")
                    .in(file.path()));
        }
    }
}
