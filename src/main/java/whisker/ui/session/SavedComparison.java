package whisker.ui.session;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import whisker.analysis.Options;
import whisker.analysis.PercentileMethod;
import whisker.analysis.TimeWindow;
import whisker.model.Statistic;
import whisker.text.Typed;
import whisker.workspace.Selection;

/** A selection with its options, as one line of text in the window's memory. */
public record SavedComparison(Selection selection, Options options) {
    private static final int FIRST_SERIES = 12;

    static SavedComparison parse(String text) {
        List<String> fields = Memory.split(text);
        IntToDoubleFunction number = at -> Double.parseDouble(fields.get(at));
        Options options = new Options(
                number.applyAsDouble(0),
                number.applyAsDouble(1),
                number.applyAsDouble(2),
                number.applyAsDouble(3),
                number.applyAsDouble(4),
                words(fields.get(5)).map(Typed::percentile).toList(),
                PercentileMethod.valueOf(fields.get(6)),
                new TimeWindow(number.applyAsDouble(7), number.applyAsDouble(8)));
        Selection selection = new Selection(
                words(fields.get(9)).map(Long::valueOf).toList(),
                fields.get(10),
                Integer.parseInt(fields.get(11)),
                fields.subList(FIRST_SERIES, fields.size()));
        return new SavedComparison(selection, options);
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
        return Memory.joined(fields);
    }

    private static Stream<String> words(String text) {
        return Arrays.stream(text.split(" ", -1)).filter(word -> !word.isEmpty());
    }
}
