package whisker.round;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import whisker.model.WhiskerException;

/**
 * One mapping of a plan. Each complaint names the key that it is about.
 *
 * @param place the keys that lead to it, each with a dot after it
 */
record Section(String place, Map<String, Object> entries) {
    static Section of(String place, @Nullable Object node) {
        Map<String, Object> entries = new LinkedHashMap<>();
        if (node instanceof Map<?, ?> map) {
            map.forEach((key, value) -> entries.put(String.valueOf(key), value == null ? "" : value));
        } else if (node != null && !node.equals("")) {
            throw new WhiskerException((place.isEmpty() ? "A plan" : "'" + place.replaceFirst("\\.$", "'"))
                    + " must be a list of 'key: value' lines.");
        }
        return new Section(place, entries);
    }

    Section allowing(List<String> known) {
        for (String key : entries.keySet()) {
            if (!known.contains(key)) {
                throw wrong(key, "is unknown. The keys here are " + String.join(", ", known));
            }
        }
        return this;
    }

    boolean has(String key) {
        return entries.containsKey(key);
    }

    Section section(String key) {
        return of(place + key + ".", entries.get(key));
    }

    /** The items of a list. Anything else is a list of one. */
    List<Object> items(String key) {
        return switch (entries.get(key)) {
            case null -> List.of();
            case List<?> list ->
                list.stream().<Object>map(item -> item == null ? "" : item).toList();
            case Object one -> List.of(one);
        };
    }

    /** Empty if it is not there. */
    String text(String key) {
        return text(key, entries.getOrDefault(key, ""));
    }

    List<String> texts(String key) {
        return items(key).stream().map(item -> text(key, item)).toList();
    }

    Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        entries.keySet().forEach(key -> texts.put(key, text(key)));
        return texts;
    }

    long whole(String key, long least, long most, long usual) {
        return has(key) ? whole(key, text(key), least, most) : usual;
    }

    long whole(String key, String text, long least, long most) {
        long number = text.matches("\\d{1,18}") ? Long.parseLong(text) : -1;
        if (number < least || number > most) {
            throw wrong(key, "must be a whole number from " + least + (most == Long.MAX_VALUE ? " up" : " to " + most));
        }
        return number;
    }

    /** A number above zero, as one of {@link Typed}'s methods reads it. */
    double positive(String key, ToDoubleFunction<String> reader, double usual) {
        String text = text(key);
        double number;
        try {
            number = has(key) ? reader.applyAsDouble(text) : usual;
        } catch (WhiskerException e) {
            throw new WhiskerException("'" + place + key + "': " + e.getMessage(), e);
        }
        if (number <= 0) {
            throw wrong(key, "must be above zero");
        }
        return number;
    }

    WhiskerException wrong(String key, String complaint) {
        return new WhiskerException("'" + place + key + "' " + complaint + ".");
    }

    private String text(String key, Object node) {
        if (node instanceof String text && text.indexOf(0) < 0) {
            return text;
        }
        throw wrong(key, "must be plain text. Put quotes around text that starts with a brace, as in \"{out}\"");
    }
}
