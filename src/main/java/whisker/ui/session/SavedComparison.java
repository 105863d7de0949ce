package whisker.ui.session;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;
import whisker.analysis.NoiseMemory;
import whisker.analysis.NoiseRecall;
import whisker.analysis.Options;
import whisker.analysis.PercentileMethod;
import whisker.analysis.Study;
import whisker.analysis.TimeWindow;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.Progress;
import whisker.model.Shelf;
import whisker.model.Statistic;
import whisker.text.Typed;
import whisker.workspace.Selection;
import whisker.workspace.Workspace;

/** A selection with its options, as one line of text in the window's memory. */
public record SavedComparison(Selection selection, Options options) {
    private static final int FIRST_SERIES = 12;

    static SavedComparison parse(String text) {
        List<String> fields = Memory.split(text);
        IntToDoubleFunction number = at -> Double.parseDouble(fields.get(at));
        // The key of a series starts with its tool, so JSON at the end is the remembered noise.
        boolean remembers = fields.getLast().startsWith("{");
        Options options = new Options(
                number.applyAsDouble(0),
                number.applyAsDouble(1),
                number.applyAsDouble(2),
                number.applyAsDouble(3),
                number.applyAsDouble(4),
                words(fields.get(5)).map(Typed::percentile).toList(),
                PercentileMethod.valueOf(fields.get(6)),
                new TimeWindow(number.applyAsDouble(7), number.applyAsDouble(8)),
                remembers ? JsonMapper.shared().readValue(fields.getLast(), NoiseMemory.class) : NoiseMemory.OPEN);
        Selection selection = new Selection(
                words(fields.get(9)).map(Long::valueOf).toList(),
                fields.get(10),
                Integer.parseInt(fields.get(11)),
                fields.subList(FIRST_SERIES, fields.size() - (remembers ? 1 : 0)));
        return new SavedComparison(selection, options);
    }

    /** Compares, with the noise that was saved with it, or else that of the other builds that the window shows. */
    public Study study(Workspace workspace, List<BuildInfo> stored, Progress progress) {
        List<Build> builds = selection.load(workspace);
        return Study.of(
                builds,
                selection.isByHand()
                        ? options
                        : NoiseRecall.into(options, builds, new Shelf(stored, workspace::load), progress),
                progress);
    }

    String text() {
        List<Object> fields = new ArrayList<>(List.of(
                options.confidence(),
                options.noiseThreshold(),
                options.changeThatMatters(),
                options.largeSpread(),
                options.runNoise(),
                options.percentiles().stream().map(Statistic::key).collect(joining(" ")),
                options.method(),
                options.window().from(),
                options.window().to(),
                selection.builds().stream().map(String::valueOf).collect(joining(" ")),
                selection.parameter(),
                selection.turn()));
        fields.addAll(selection.series());
        if (options.memory().settled()) {
            fields.add(JsonMapper.shared().writeValueAsString(options.memory()));
        }
        return Memory.joined(fields);
    }

    private static Stream<String> words(String text) {
        return Arrays.stream(text.split(" ", -1)).filter(word -> !word.isEmpty());
    }
}
