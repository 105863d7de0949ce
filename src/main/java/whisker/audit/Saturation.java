package whisker.audit;

import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import whisker.analysis.Estimate;
import whisker.analysis.Loads;
import whisker.analysis.SeriesSummary;
import whisker.analysis.Settling;
import whisker.model.Evidence;
import whisker.model.Run;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.text.Quantities;

/** Whether the load that was planned is the load that arrived. */
final class Saturation {
    private static final double LEAST_BUSY = 0.8;
    private static final double MOST_BUSY = 1.15;

    static final Check SATURATED = new Check(
            "saturated",
            "Could not keep up",
            "Latency then measures the queue and the run's length, and the slowest moments go uncounted.",
            "Lower the rate, or give the load generator more clients.",
            "timeline",
            Saturation::saturated);

    static final Check LITTLES_LAW = new Check(
            "littles-law",
            "Clients do not match throughput × latency",
            "Either the clients pause between requests, or the load generator is the bottleneck and the throughput is its own.",
            "If no think time was planned, give the generator more threads or a machine of its own.",
            "timeline",
            inquiry -> inquiry.examine(
                    inquiry.seen().loads().stream()
                            .filter(item ->
                                    Loads.loop(item.series()) != Loads.Loop.OPEN && !Settling.isRamp(item.series()))
                            .toList(),
                    item -> littlesLaw(item, inquiry)));

    static final Check SCALE_BELOW_CLIENTS = new Check(
            "scale-below-clients",
            "Scale factor below the client count",
            "Each transaction updates one of that many branch rows, so this mostly measures waiting for locks.",
            "Initialise with pgbench -i -s at the largest client count or above.",
            "",
            inquiry -> inquiry.examine(
                    inquiry.seen().loads().stream()
                            .filter(item -> item.series().id().tool().equals("pgbench"))
                            .toList(),
                    item -> scale(item, inquiry)));

    private Saturation() {}

    private static void saturated(Inquiry inquiry) {
        inquiry.examine(
                inquiry.seen().loads().stream()
                        .filter(item -> Loads.loop(item.series()) != Loads.Loop.CLOSED
                                || item.summary().skipped() > 0)
                        .toList(),
                item -> {
                    Map<Statistic, Estimate> statistics = item.summary().statistics();
                    if (item.series().evidence() == Evidence.Kind.REPORTED) {
                        inquiry.cannotTell("only a summary");
                    }
                    return Loads.saturation(
                                    item.series(), statistics.get(Statistic.DROPS), statistics.get(Statistic.MEAN))
                            .map(sign -> new Inquiry.Case(item, item.summary().skipped(), "was overloaded: " + sign));
                });
    }

    private static Optional<Inquiry.Case> littlesLaw(Inquiry.Item item, Inquiry inquiry) {
        SeriesSummary summary = item.summary();
        ToDoubleFunction<Statistic> value =
                statistic -> summary.estimate(statistic).map(Estimate::value).orElse(Double.NaN);
        double clients = item.series().runs().stream()
                .mapToDouble(Loads::clients)
                .average()
                .orElse(Double.NaN);
        double inFlight = value.applyAsDouble(Statistic.THROUGHPUT)
                * value.applyAsDouble(Statistic.MEAN)
                * (summary.unit().convertsTo(Unit.S) ? summary.unit().factorTo(Unit.S) : Double.NaN);
        boolean derived = item.series().evidence() == Evidence.Kind.REPORTED
                && item.build().diagnostics().stream()
                        .anyMatch(note -> note.code().equals(Inference.DERIVED_FIGURE.code()));
        if (Loads.loop(item.series()) == Loads.Loop.UNKNOWN
                || derived
                || !(inFlight / clients > 0)
                || value.applyAsDouble(Statistic.ERRORS) > 0.05) {
            inquiry.cannotTell("no known number of waiting clients, or no measured time for each request");
            return Optional.empty();
        }
        return Optional.of(new Inquiry.Case(
                        item,
                        Math.abs(Math.log(inFlight / clients)),
                        "had " + Quantities.count(Math.round(clients), "client") + ", but throughput × latency is "
                                + Quantities.number(inFlight)))
                .filter(_ -> inFlight < LEAST_BUSY * clients || inFlight > MOST_BUSY * clients);
    }

    private static Optional<Inquiry.Case> scale(Inquiry.Item item, Inquiry inquiry) {
        Run run = item.series().runs().getFirst();
        String script = run.invocation().settings().getOrDefault("script", "");
        String scale = run.invocation().settings().getOrDefault("scale", "");
        if (script.isEmpty() || !scale.matches("\\d{1,9}")) {
            inquiry.cannotTell("no summary beside the log");
            return Optional.empty();
        }
        double clients = Loads.clients(run);
        return Optional.of(new Inquiry.Case(
                        item,
                        clients / Integer.parseInt(scale),
                        "ran the default script with " + Math.round(clients) + " clients at scale " + scale))
                .filter(_ -> script.contains("TPC-B") && Integer.parseInt(scale) < clients);
    }
}
