package whisker.ingest;

import java.util.Map;
import whisker.model.Evidence;
import whisker.model.Run;
import whisker.model.SeriesSpec;

/** A run as a reader gave it, before it has found its series. */
record ReadRun(SeriesSpec spec, Map<String, String> settings, Run run) {
    String source() {
        return run.invocation().source();
    }

    Evidence.Kind kind() {
        return run.evidence().kind();
    }

    /** A setting that only one of the two records is no difference. */
    boolean agreesWith(Map<String, String> others) {
        return settings.entrySet().stream()
                .allMatch(setting -> others.getOrDefault(setting.getKey(), setting.getValue())
                        .equals(setting.getValue()));
    }
}
