package whisker.round;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A command of a plan, with places such as {@code {out}} in it. A value never becomes shell syntax.
 *
 * @param words a program and its arguments, or one script for sh
 */
record Template(List<String> words, boolean isScript) {
    /** Doubled braces are literal ones. The shell's {@code ${name}} and curl's {@code %{name}} are no places. */
    private static final Pattern PLACE = Pattern.compile("\\{(\\{[a-zA-Z][\\w-]*})}|(?<![$%])\\{([a-zA-Z][\\w-]*)}");

    static Template of(Section section, String key, Set<String> known) {
        Template template = new Template(section.texts(key), !(section.entries().get(key) instanceof List));
        if (template.words.isEmpty() || template.words.getFirst().isBlank()) {
            throw section.wrong(key, "needs a command");
        }
        template.words.forEach(word -> requireKnown(section, key, word, known));
        return template;
    }

    static void requireKnown(Section section, String key, String text, Set<String> known) {
        PLACE.matcher(text)
                .results()
                .map(place -> place.group(2))
                .filter(name -> name != null && !known.contains(name))
                .findFirst()
                .ifPresent(name -> {
                    throw section.wrong(
                            key,
                            "uses {" + name + "}, but here there are only {" + String.join("}, {", new TreeSet<>(known))
                                    + "}. For the braces themselves, write {{" + name + "}}");
                });
    }

    static String fill(String text, Map<String, String> values) {
        return replace(text, place -> requireNonNull(values.get(place.group(2))));
    }

    /** A script gets its values in variables, whose content the shell never parses. */
    ProcessBuilder process(Map<String, String> values) {
        if (!isScript) {
            return new ProcessBuilder(
                    words.stream().map(word -> fill(word, values)).toList());
        }
        ProcessBuilder process = new ProcessBuilder();
        List<String> names = List.copyOf(values.keySet());
        String script = words.getFirst();
        return process.command("sh", "-c", replace(script, place -> {
            String variable = "WHISKER_VALUE_" + names.indexOf(place.group(2));
            process.environment().put(variable, requireNonNull(values.get(place.group(2))));
            String quote = openQuote(script.substring(0, place.start()));
            return quote + "\"${" + variable + "}\"" + quote;
        }));
    }

    private static String replace(String text, Function<MatchResult, String> value) {
        return PLACE.matcher(text)
                .replaceAll(place ->
                        Matcher.quoteReplacement(place.group(1) != null ? place.group(1) : value.apply(place)));
    }

    /** The quote that is open at the end of this much of a script, or nothing. */
    private static String openQuote(String script) {
        Deque<String> outside = new ArrayDeque<>();
        String open = "";
        for (int i = 0; i < script.length(); i++) {
            String next = script.substring(i, i + 1);
            if (open.equals("'")) {
                open = next.equals("'") ? "" : open;
            } else if (next.equals("\\")) {
                i++;
            } else if (next.equals("\"") || (next.equals("'") && open.isEmpty())) {
                open = open.isEmpty() ? next : "";
            } else if (next.equals("(") && (open.isEmpty() || script.startsWith("$", i - 1))) {
                outside.push(open);
                open = "";
            } else if (next.equals(")") && open.isEmpty() && !outside.isEmpty()) {
                open = outside.pop();
            } else if (next.equals("#") && open.isEmpty() && (i == 0 || Character.isWhitespace(script.charAt(i - 1)))) {
                i = (script + "\n").indexOf('\n', i);
            }
        }
        return open;
    }
}
