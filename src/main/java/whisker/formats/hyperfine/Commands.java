package whisker.formats.hyperfine;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import whisker.formats.DistinctNames;
import whisker.model.Measure;
import whisker.model.Secrets;
import whisker.model.SeriesId;
import whisker.model.SeriesSpec;
import whisker.model.Unit;

/** Names the commands of one hyperfine run. Times are in seconds. */
final class Commands {
    static final String TOOL = "hyperfine";
    static final String OWN_FIGURES = "hyperfine averages the two middle runs for its median, and includes failed runs";

    private final DistinctNames names = new DistinctNames();

    SeriesSpec series(String command, Map<String, String> parameters, double resolution) {
        List<String> pairs = new TreeMap<>(parameters)
                .entrySet().stream()
                        .map(pair -> Secrets.removedFrom(pair.getKey() + "=" + pair.getValue()))
                        .toList();
        String name = names.of(command.equals(SeriesId.ALL) ? "all (command)" : Secrets.removedFrom(command), pairs);
        return SeriesSpec.of(new SeriesId(TOOL, name, pairs), Measure.OPERATIONS, Unit.S, resolution);
    }
}
