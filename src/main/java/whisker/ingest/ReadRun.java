package whisker.ingest;

import java.util.Map;
import java.util.TreeMap;
import whisker.model.Evidence;
import whisker.model.Invocation;
import whisker.model.Run;
import whisker.model.SeriesSpec;

/**
 * A run as a reader gave it, before it has found its series.
 *
 * @param own what sets this series apart inside its invocation
 */
record ReadRun(SeriesSpec spec, Map<String, String> own, Run run) {
    String source() {
        return run.invocation().source();
    }

    Evidence.Kind kind() {
        return run.evidence().kind();
    }

    Map<String, String> settings() {
        if (own.isEmpty()) {
            return run.invocation().settings();
        }
        Map<String, String> all = new TreeMap<>(run.invocation().settings());
        all.putAll(own);
        return all;
    }

    /** A setting that only one of the two records is no difference. */
    static boolean agree(Map<String, String> settings, Map<String, String> others) {
        return settings.entrySet().stream()
                .allMatch(setting -> others.getOrDefault(setting.getKey(), setting.getValue())
                        .equals(setting.getValue()));
    }

    ReadRun in(Invocation invocation) {
        return with(new Run(invocation, run.fork(), run.finished(), run.unit(), run.evidence(), run.reported()));
    }

    ReadRun unfinished() {
        return with(new Run(run.invocation(), run.fork(), false, run.unit(), run.evidence(), run.reported()));
    }

    ReadRun with(Run other) {
        return new ReadRun(spec, own, other);
    }
}
