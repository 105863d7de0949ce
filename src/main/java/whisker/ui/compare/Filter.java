package whisker.ui.compare;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import whisker.model.Verdict;

/**
 * Which rows are shown, and how they are arranged. An empty set or text lets everything through.
 *
 * @param grouping empty, {@link #BY_CLASS}, {@link #BY_TOOL}, or the name of a parameter
 */
public record Filter(
        Set<Verdict> verdicts, Set<String> tools, Set<String> statistics, String text, String grouping, Order order) {
    public static final String BY_CLASS = "class";
    public static final String BY_TOOL = "tool";

    /** What the rows are sorted by. */
    public enum Order {
        WORST_FIRST("Worst first"),
        NAME("Name"),
        SIZE("Largest change");

        private final String title;

        Order(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    boolean narrows() {
        return !(verdicts.isEmpty() && tools.isEmpty() && statistics.isEmpty() && text.isBlank());
    }

    /** Every word of the text must be somewhere in the row's name. */
    Predicate<Outline.Entry> test() {
        List<String> words = List.of(text.toLowerCase(Locale.ROOT).strip().split("\\s+", -1));
        return entry -> (tools.isEmpty() || tools.contains(entry.row().pair().tool()))
                && (statistics.isEmpty()
                        || statistics.contains(entry.row().statistic().key()))
                && words.stream().allMatch(entry.searched()::contains)
                && (verdicts.isEmpty()
                        || entry.rows().byBuild().values().stream().anyMatch(row -> verdicts.contains(row.verdict())));
    }
}
