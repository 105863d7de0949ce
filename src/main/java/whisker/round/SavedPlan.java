package whisker.round;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whisker.model.Secrets;

/** A plan as it is kept beside its results: with no environment variable's value, and no credential. */
final class SavedPlan {
    private static final String HIDDEN = "…";

    private SavedPlan() {}

    static String of(Plan plan) {
        return Yaml.write(cleaned(plan.source.entries(), false));
    }

    private static Object cleaned(@Nullable Object node, boolean secret) {
        if (node instanceof Map<?, ?> map) {
            Map<String, Object> entries = new LinkedHashMap<>();
            map.forEach((key, value) -> entries.put(
                    String.valueOf(key),
                    cleaned(value, secret || "env".equals(key) || Secrets.isNamedBy(String.valueOf(key)))));
            return entries;
        }
        if (node instanceof List<?> words) {
            // What makes an argument secret may be the one before it, as in --password hunter2.
            return IntStream.range(0, words.size())
                    .mapToObj(i ->
                            cleaned(words.get(i), secret || (i > 0 && isSecretArgument(words.subList(0, i + 1)))))
                    .toList();
        }
        return secret ? HIDDEN : Secrets.removedFrom(node == null ? "" : node.toString());
    }

    private static boolean isSecretArgument(List<?> words) {
        return words.getLast() instanceof String
                && endsInSecret(words.stream()
                        .map(word -> String.valueOf(word).replaceAll("[\\s'\"]", "_"))
                        .collect(joining(" ")));
    }

    private static boolean endsInSecret(String text) {
        return Secrets.removedFrom(text).endsWith(HIDDEN);
    }
}
