package whisker.formats.jmh;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import whisker.formats.BadRecord;
import whisker.formats.Numbers;
import whisker.formats.TextLines;
import whisker.model.Unit;

/** Reads the rows of JMH's text table. All columns but the first are aligned to the right, and parameters may hold spaces. */
final class JmhTable {
    private static final String NUMBER = "-?\\d+(?:[.,]\\d+)?";
    /** The signs for "about" and "plus or minus" are often mangled, so any mark stands for them. */
    private static final Pattern FIGURES = Pattern.compile("\\s(thrpt|avgt|sample|ss)\\s++(?:(\\d++)\\s++)?(?:("
            + NUMBER + "|NaN)|[^\\w\\s]{1,9} ?(0|10\\S{1,18}))(?:\\s++(?:[^\\d\\s]{1,4}\\s*+)?(" + NUMBER
            + "|NaN))?\\s++([^\\d\\s]\\S*+)\\s*+$");

    private static final Pattern PARAMETER = Pattern.compile("\\(([^()\\s]+)\\)");

    private List<MatchResult> parameters = List.of();
    private int modeEnd = -1;

    static boolean isHeader(String line) {
        return line.contains(" Score ")
                && line.contains(" Mode ")
                && line.stripLeading().startsWith("Benchmark ");
    }

    static boolean isRow(String line) {
        return (line.contains("/op") || line.contains("ops/"))
                && line.length() < TextLines.LONGEST_PRINTED
                && FIGURES.matcher(unruled(line)).find();
    }

    /** Null for a line that is no row. */
    JmhScores.@Nullable Score read(String text) {
        String line = unruled(text);
        if (isHeader(line)) {
            modeEnd = line.indexOf(" Mode ") + " Mode".length();
            parameters = PARAMETER.matcher(line.substring(0, modeEnd)).results().toList();
            return null;
        }
        Matcher figures = FIGURES.matcher(line);
        if (!figures.find() || line.substring(0, figures.start()).isBlank()) {
            return null;
        }
        String[] words = line.substring(0, figures.start()).strip().split("\\s+", -1);
        double score = figures.group(3) != null
                ? Numbers.orNaN(figures.group(3))
                : figures.group(4).equals("0") ? 0 : Double.NaN;
        if ("NaN".equals(figures.group(3))) {
            return null;
        }
        return new JmhScores.Score(
                words[0],
                figures.group(1),
                parameters(line, words, figures),
                "",
                Numbers.orNaN(requireNonNullElse(figures.group(2), "1")),
                score,
                Numbers.orNaN(requireNonNullElse(figures.group(5), "")),
                Unit.of(figures.group(6)));
    }

    private Map<String, String> parameters(String line, String[] words, Matcher figures) {
        List<String> values = Arrays.asList(words).subList(1, words.length);
        if (modeEnd >= 0 && values.size() != parameters.size()) {
            values = cutAtColumns(line, line.indexOf(words[0]) + words[0].length(), figures);
        }
        Map<String, String> named = new HashMap<>();
        for (int i = 0; i < values.size(); i++) {
            named.put(modeEnd < 0 ? "parameter " + (i + 1) : parameters.get(i).group(1), values.get(i));
        }
        named.values().removeIf(value -> value.equals("N/A") || value.isEmpty());
        return named;
    }

    private List<String> cutAtColumns(String line, int nameEnd, Matcher figures) {
        List<String> values = new ArrayList<>();
        int from = nameEnd;
        for (MatchResult parameter : parameters) {
            int to = parameter.end() + figures.end(1) - modeEnd;
            if (to < from || to > figures.start() || !Character.isWhitespace(line.charAt(to))) {
                throw new BadRecord("its parameters do not line up with the table's header");
            }
            values.add(line.substring(from, to).strip());
            from = to;
        }
        if (!line.substring(from, figures.start()).isBlank()) {
            throw new BadRecord("it has more parameters than the table's header");
        }
        return values;
    }

    /** A table that was made into Markdown. */
    private static String unruled(String line) {
        return line.startsWith("|") ? line.replace('|', ' ') : line;
    }
}
