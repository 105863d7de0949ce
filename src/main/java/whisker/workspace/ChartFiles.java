package whisker.workspace;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;
import whisker.analysis.Focus;
import whisker.analysis.History;
import whisker.analysis.Track;
import whisker.chart.Chart;
import whisker.chart.ChartKind;
import whisker.chart.HistoryChart;
import whisker.chart.ImageType;
import whisker.chart.Look;
import whisker.gate.Limit;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.review.Redaction;

/** Writes exported charts. */
public record ChartFiles(ImageType type, Look look, double scale, List<Limit> limits) {
    /** The chart as it leaves Whisker: with its limits, and with nothing private in its words. */
    public Chart load(ChartKind kind, Focus focus, Progress progress) {
        return kind.load(outgoing(focus, progress));
    }

    /** Where every kind of chart that suits a series goes: {@code a.svg} becomes {@code a-runs.svg} and so on. */
    public Map<ChartKind, Path> beside(Path file, Focus focus) {
        String stem = FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
        Map<ChartKind, Path> targets = new EnumMap<>(ChartKind.class);
        Arrays.stream(ChartKind.values())
                .filter(kind -> kind.suits(focus))
                .forEach(kind -> targets.put(kind, file.resolveSibling(stem + "-" + kind.key() + type.extension())));
        return targets;
    }

    /** Draws them all before it writes any. */
    public void write(Focus focus, Map<ChartKind, Path> targets, Progress progress) {
        Focus outgoing = outgoing(focus, progress);
        progress.begin("Drawing the charts", targets.size());
        List<Map.Entry<Path, byte[]>> drawn = Parallel.map(List.copyOf(targets.entrySet()), target -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            Uncheck.run(() -> type.write(target.getKey().load(outgoing), look, scale, bytes));
            progress.advance(1);
            return Map.entry(target.getValue(), bytes.toByteArray());
        });
        drawn.forEach(file -> SafeFile.write(file.getKey(), out -> out.write(file.getValue())));
    }

    public Chart load(History history, Track track) {
        History clean = Redaction.of(history.with(history.alongside(track)));
        return new HistoryChart(clean, clean.tracks().getFirst());
    }

    public void write(History history, Track track, Path file) {
        SafeFile.write(file, out -> type.write(load(history, track), look, scale, out));
    }

    private Focus outgoing(Focus focus, Progress progress) {
        return LimitsInView.drawnOn(Redaction.of(focus, progress), limits);
    }
}
