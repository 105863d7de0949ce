package whisker.formats.jmeter;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import whisker.model.Span;

/** What the threads that read a JMeter CSV learn about each label. */
final class LabelFacts {
    /**
     * @param inside the rows that started during a request of the same thread that they are named after
     */
    record Facts(long rows, long inside, Span span) {
        Facts plus(Facts other) {
            return new Facts(rows + other.rows, inside + other.inside, span.union(other.span));
        }
    }

    private final Map<JmeterRun.Label, Facts> facts = new ConcurrentHashMap<>();

    void add(JmeterRun.Label label, Facts more) {
        facts.merge(label, more, Facts::plus);
    }

    /** A thread may not have seen the request that a row belongs to, so the label's rows decide together. */
    boolean isSubResult(JmeterRun.Label label) {
        Facts known = facts.get(label);
        return known != null && known.inside * 2 > known.rows;
    }

    List<Span> spans() {
        return facts.values().stream().map(Facts::span).toList();
    }
}
