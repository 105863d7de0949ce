package whisker.formats.criterion;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.formats.BadRecord;
import whisker.formats.Limits;
import whisker.formats.SourceFile;
import whisker.formats.Table;
import whisker.formats.ToolRun;
import whisker.formats.Tree;
import whisker.model.Better;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Measure;
import whisker.model.ResultSink;
import whisker.model.Statistic;
import whisker.model.Unit;

/** The files of one benchmark in one baseline. */
final class Measurement {
    private final List<SourceFile> files = new ArrayList<>();
    private @Nullable SourceFile source;
    private double[] iterations = {};
    private Unit unit = Unit.NS;
    private String name = "";
    private double headline = Double.NaN;
    private Map<String, Tree> throughput = Map.of();

    static boolean isRawCsv(Table table) {
        return table.has("group", "function", "iteration_count");
    }

    void read(SourceFile file) throws IOException {
        files.add(file);
        Table table = file.head().table();
        if (isRawCsv(table)) {
            readRaw(file, table);
        } else if (!file.plainPath().endsWith("tukey.json")) {
            Tree.read(file, root -> read(file, root));
        }
    }

    private void read(SourceFile file, Tree root) {
        if (root.has("group_id")) {
            name = root.has("full_id")
                    ? root.text("full_id")
                    : joined(root.text("group_id"), root.text("function_id"), root.text("value_str"));
            throughput = root.get("throughput").fields();
        } else if (root.has("iters")) {
            samples(file, root.get("iters"), root.get("times"));
        } else if (root.items().size() == 2) {
            samples(file, root.items().getFirst(), root.items().getLast());
        } else {
            headline = Stream.of("slope", "Slope", "mean", "Mean")
                    .mapToDouble(key -> root.get(key).number("point_estimate"))
                    .filter(Double::isFinite)
                    .findFirst()
                    .orElse(Double.NaN);
        }
    }

    /** Each time is that of a whole batch. */
    private void samples(SourceFile file, Tree counts, Tree times) {
        double[] means = IntStream.range(
                        0, Math.min(counts.items().size(), times.items().size()))
                .mapToDouble(i ->
                        times.items().get(i).number() / counts.items().get(i).number())
                .toArray();
        if (means.length == 0
                || counts.items().size() != times.items().size()
                || !Arrays.stream(means).allMatch(Double::isFinite)) {
            throw new BadRecord("its lists of iterations and of times do not pair up as numbers");
        }
        iterations = means;
        source = file;
    }

    /** Only this file names the unit of a custom measurement. */
    private void readRaw(SourceFile file, Table table) throws IOException {
        int[] names = {table.column("group"), table.column("function"), table.column("value")};
        int time = table.column("sample_measured_value", "sample_time_nanos");
        int count = table.required("iteration_count");
        int units = table.column("unit");
        List<Double> means = new ArrayList<>();
        table.readInOrder(file, row -> {
            if (row.whole(count) == 0) {
                throw row.refusal("a count of iterations", count);
            }
            means.add(row.number(time) / (double) row.whole(count));
            Limits.checkValues(means.size());
            name = name.isEmpty() ? joined(row.text(names[0]), row.text(names[1]), row.text(names[2])) : name;
            unit = row.text(units).isEmpty() ? unit : Unit.of(row.text(units));
        });
        if (source == null && !means.isEmpty()) {
            iterations = means.stream().mapToDouble(Double::doubleValue).toArray();
            source = file;
        }
    }

    private static String joined(String... parts) {
        return Arrays.stream(parts).filter(part -> !part.isEmpty()).collect(joining("/"));
    }

    boolean hasSamples() {
        return source != null;
    }

    boolean hasSamplesOf(Measurement other) {
        return Arrays.equals(iterations, other.iterations);
    }

    String path() {
        return requireNonNull(source).path();
    }

    /** Empty if no file says it. */
    String name() {
        return name;
    }

    void repeats(Measurement original, ResultSink sink) {
        files.forEach(file -> file.repeats(original.path()));
        if (!hasSamplesOf(original)) {
            sink.report(Diagnostic.info(
                            "earlier-run",
                            "This is an earlier run than the one in new/, and was left out. To compare runs, save each with --save-baseline NAME.")
                    .in(path()));
        }
    }

    void emit(String benchmark, ResultSink sink) {
        ToolRun run = new ToolRun(CriterionTree.TOOL, requireNonNull(source), sink)
                .ownFigures(
                        "Criterion's headline is the slope of a line through its batches, which weighs long batches more");
        run.add(
                run.series(benchmark, Measure.VALUES, unit, 0).withBetter(Better.LOWER),
                new Evidence.Iterations(iterations),
                Figures.NONE.with(Statistic.MEAN, headline));
        throughput.forEach((kind, amount) -> {
            double[] rates = Arrays.stream(iterations)
                    .map(time -> amount.number() / (time * unit.factorTo(Unit.S)))
                    .toArray();
            String symbol = kind.startsWith("Bytes") ? "B/s" : kind.equals("Bits") ? "bit/s" : "elem/s";
            if (unit.convertsTo(Unit.S) && Arrays.stream(rates).allMatch(Double::isFinite)) {
                run.add(
                        run.series(benchmark + ":" + symbol, Measure.RESTATED, Unit.of(symbol), 0)
                                .withBetter(Better.HIGHER),
                        new Evidence.Iterations(rates),
                        Figures.NONE);
            }
        });
    }
}
