package whisker.formats.k6;

import java.io.IOException;
import java.util.Set;
import java.util.stream.Stream;
import whisker.formats.BadRecord;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.SourceFile;
import whisker.formats.ToolFigures;
import whisker.formats.Tree;
import whisker.model.Figures;
import whisker.model.ResultSink;
import whisker.model.Unit;

/** k6's {@code --summary-export}, the data that {@code handleSummary} gets, and the machine-readable summary. */
public final class K6SummaryJson implements FileFormat {
    @Override
    public String name() {
        return "k6 summary";
    }

    @Override
    public boolean recognises(Head head) {
        return head.hasKeys("root_group")
                || (head.hasKeys("metrics")
                        && (head.hasKeys("iteration_duration") || head.hasKeys(K6Run.REQUEST))
                        && (head.hasKeys("avg") || head.hasKeys("med")));
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Tree.readRuns(file, K6Run.TOOL, sink, (root, run) -> {
            K6Summary summary = summary(root.has("results") ? root.get("results") : root, file);
            if (!summary.hasResults()) {
                throw new BadRecord("it has no timed metric");
            }
            summary.emit(run);
        });
    }

    private static K6Summary summary(Tree root, SourceFile file) {
        K6Summary summary = new K6Summary();
        root.get("metrics").fields().forEach((name, metric) -> add(name, metric, summary, file));
        root.get("metrics").items().forEach(metric -> add(metric.text("name"), metric, summary, file));
        addChecks(root.has("root_group") ? root.get("root_group") : root.get("checks"), summary);
        return summary;
    }

    private static void add(String name, Tree metric, K6Summary summary, SourceFile file) {
        Tree values = metric.has("values") ? metric.get("values") : metric;
        if (values.has("passes")) {
            summary.rate(name, values.number("passes"), values.number("passes") + values.number("fails"));
        } else if (values.has("matches")) {
            summary.rate(name, values.number("matches"), values.number("total"));
        } else if (values.has("count") && (values.has("rate") || values.fields().size() == 1)) {
            summary.counter(name, values.number("count"), values.number("rate"));
        } else if (!values.has("value")) {
            Figures figures = ToolFigures.withAll(Figures.NONE, values);
            Unit unit = !metric.has("contains")
                    ? file.statedUnit()
                    : metric.text("contains").equals("time") ? Unit.MS : K6Run.PLAIN_NUMBER;
            if (!figures.byKey().isEmpty()) {
                summary.trend(name, figures.with(Figures.COUNT, values.number("count")), unit);
            }
        }
        // An export says true for a threshold that failed, and handleSummary says ok for one that passed.
        metric.get("thresholds")
                .fields()
                .forEach((condition, state) -> summary.threshold(
                        name,
                        condition,
                        state.has("ok")
                                ? state.text("ok").equals("true")
                                : state.text().equals("false")));
    }

    /** Groups and checks are each a mapping in one form and a list in another. */
    private static void addChecks(Tree group, K6Summary summary) {
        Stream.of("checks", "results")
                .flatMap(key -> members(group.get(key)))
                .forEach(check -> summary.check(check.text("name"), check.number("passes"), check.number("fails")));
        members(group.get("groups"))
                .filter(inner -> !Set.of("::setup", "::teardown").contains(inner.text("path")))
                .forEach(inner -> addChecks(inner, summary));
    }

    private static Stream<Tree> members(Tree tree) {
        return Stream.concat(tree.items().stream(), tree.fields().values().stream());
    }
}
