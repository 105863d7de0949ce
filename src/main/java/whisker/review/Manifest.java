package whisker.review;

import java.util.List;
import java.util.Map;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;
import whisker.analysis.Options;

/**
 * The list of a bundle's content.
 *
 * @param seed of all resampling
 * @param builds their names, the baseline's first
 * @param sha256 of every other file, by its path
 */
record Manifest(
        int format, String madeBy, String seed, Options settings, List<String> builds, Map<String, String> sha256) {
    static final int FORMAT = 1;
    static final String RESULTS = "results.json";
    static final String TABLE = "results.csv";
    static final String REPORT = "report.html";

    /** Strict, so that a file with a part missing is refused and never read as something else. */
    static final JsonMapper JSON = JsonMapper.builder()
            .enable(SerializationFeature.INDENT_OUTPUT, SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    /** Builds are numbered from 1. */
    static String description(int build) {
        return "build-" + build + "/build.json";
    }

    static String samples(int build) {
        return "build-" + build + "/samples.csv";
    }
}
