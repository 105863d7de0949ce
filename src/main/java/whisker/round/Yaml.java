package whisker.round;

import java.io.InputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;
import whisker.model.WhiskerException;

/** YAML as maps, lists and text. */
final class Yaml {
    private Yaml() {}

    /** Every scalar stays text, so that a version 1.10 is not the number 1.1. */
    static @Nullable Object read(InputStream in) {
        try {
            return new Load(LoadSettings.builder()
                            .setSchema(new FailsafeSchema())
                            .setTagConstructors(Map.of(Tag.NULL, _ -> ""))
                            .build())
                    .loadFromInputStream(in);
        } catch (MarkedYamlEngineException e) {
            String line = e.getProblemMark()
                    .map(mark -> " near line " + (mark.getLine() + 1))
                    .orElse("");
            throw new WhiskerException("It is not valid YAML" + line + ": " + e.getProblem() + ".", e);
        } catch (YamlEngineException e) {
            throw new WhiskerException("It is not valid YAML: " + e.getMessage() + ".", e);
        }
    }

    static String write(Object document) {
        return new Dump(DumpSettings.builder()
                        .setDefaultFlowStyle(FlowStyle.BLOCK)
                        .setSplitLines(false)
                        .build())
                .dumpToString(document);
    }
}
