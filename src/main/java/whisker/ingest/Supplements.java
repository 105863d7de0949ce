package whisker.ingest;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import whisker.formats.ToolFigures;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Invocation;

/** What a run's poorer forms add to its richest: settings, details and the tool's own figures. */
final class Supplements {
    private final IdentityHashMap<Invocation, Invocation> invocations = new IdentityHashMap<>();
    private final IdentityHashMap<ReadRun, Figures> figures = new IdentityHashMap<>();
    private final IdentityHashMap<ReadRun, String> homes = new IdentityHashMap<>();

    void addSettings(Invocation to, Invocation from) {
        Invocation known = invocations.getOrDefault(to, to);
        Map<String, String> settings = new HashMap<>(from.settings());
        Map<String, String> details = new HashMap<>(from.details());
        settings.putAll(known.settings());
        details.putAll(known.details());
        invocations.put(to, new Invocation(known.source(), known.span(), settings, details, known.activity()));
    }

    /** A figure that pools several forks is no one run's own, so it is left out. */
    void addFigures(Witness to, Witness from) {
        if (to.runs().size() > 1 || from.runs().size() > 1 || from.first().kind() != Evidence.Kind.REPORTED) {
            return;
        }
        ReadRun run = to.first();
        Figures printed = from.first().run().reported();
        boolean raw = run.kind() != Evidence.Kind.REPORTED;
        Map<String, Double> all = new HashMap<>();
        printed.byKey().forEach((key, value) -> {
            double headline = printed.get(Figures.HEADLINE + key);
            double converted = (raw && !Double.isNaN(headline) ? headline : value) * from.factorTo(to);
            if (ToolFigures.statistic(key) != null && Double.isFinite(converted)) {
                all.put(key, converted);
            } else if (raw
                    && printed.get(Figures.SUCCESSES) >= 0
                    && Set.of(Figures.SUCCESSES, Figures.FAILED).contains(key)) {
                all.put(key, value);
            }
        });
        all.putAll(figures.getOrDefault(run, run.run().reported()).byKey());
        figures.put(run, new Figures(all));
        addSettings(run.run().invocation(), from.first().run().invocation());
    }

    /** Has a run count as part of another file. */
    void move(ReadRun run, String source) {
        homes.putIfAbsent(run, source);
    }

    boolean moves(ReadRun run) {
        return homes.containsKey(run);
    }

    ReadRun applyTo(ReadRun run) {
        Invocation known =
                invocations.getOrDefault(run.run().invocation(), run.run().invocation());
        String home = homes.get(run);
        Invocation invocation = home != null
                ? new Invocation(home, known.span(), known.settings(), known.details(), known.activity())
                : known;
        return run.with(run.run()
                        .withReported(figures.getOrDefault(run, run.run().reported())))
                .in(invocation);
    }
}
