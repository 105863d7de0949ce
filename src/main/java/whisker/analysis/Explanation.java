package whisker.analysis;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import whisker.model.Better;
import whisker.model.Verdict;
import whisker.text.Names;
import whisker.text.Quantities;

/** Why a row has its verdict, in plain words. */
public final class Explanation {
    private Explanation() {}

    /** The finding, then anything that qualifies it, then what would sharpen it. */
    public static List<String> of(Comparison comparison, Row row) {
        return Stream.of(finding(comparison, row), row.caveat(), withinRuns(row), advice(row, comparison.options()))
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }

    /** What the test rested on, or nothing for a row that had none. */
    public static String basis(Row row) {
        Sharpness test = row.sharpness();
        if (test == null) {
            return "";
        }
        String noise = "The noise expected between runs is " + source(test)
                + (Double.isNaN(test.runNoise())
                        ? "."
                        : ". For this row it is most likely " + Quantities.percent(test.runNoise())
                                + ", and the interval allows for its being much larger.");
        return noise
                + switch (test.schedule()) {
                    case PAIRED -> " Neighbouring runs moved together, so they were compared in pairs.";
                    case BACK_TO_BACK -> " One build ran wholly before the other, so the interval allows for drift.";
                    case INTERLEAVED, UNKNOWN -> "";
                };
    }

    /** The end of the interval on the bad side, as a positive share. */
    static double worstCase(Row row) {
        return row.better() == Better.HIGHER
                ? -row.change().interval().low()
                : row.change().interval().high();
    }

    private static String finding(Comparison comparison, Row row) {
        String candidate = Names.printable(comparison.candidate().name());
        String baseline = Names.printable(comparison.baseline().name());
        String moved = movement(row) + " in " + candidate;
        return switch (row.verdict()) {
            case ADDED -> "Only " + candidate + " has this series.";
            case REMOVED -> "Only " + baseline + " has this series.";
            case FAILED -> candidate + " failed here, so there is nothing to time.";
            case UNTESTED ->
                row.baseline() == null
                        ? baseline + " failed here."
                        : Double.isNaN(row.change().value()) ? "" : moved + ".";
            case WORSE, BETTER -> moved + ", by more than noise between runs explains.";
            case POSSIBLY_WORSE, POSSIBLY_BETTER ->
                moved
                        + (!row.caveat().isEmpty()
                                ? "."
                                : row.change().p() < 1 - comparison.options().confidence()
                                        ? ". Alone that would be a change, but among so many rows it may be chance."
                                        : ". It came from some runs only, so it may or may not come again.");
            case SAME ->
                row.statistic().isShare()
                        ? "No change that matters in this rate."
                        : "No change that matters: any difference is within "
                                + Quantities.setting(comparison.options().changeThatMatters()) + ".";
            case INCONCLUSIVE ->
                !Double.isFinite(worstCase(row)) || worstCase(row) <= 0
                        ? "No change found."
                        : row.statistic().isShare()
                                ? "No change found; any rise is under "
                                        + Quantities.change(worstCase(row), row.statistic())
                                                .substring(1) + "."
                                : "No change found; any slowdown is under " + Quantities.percent(worstCase(row)) + ".";
        };
    }

    private static String movement(Row row) {
        double change = row.change().value();
        String subject = row.statistic().isPercentile()
                ? row.statistic().key()
                : row.statistic().isShare()
                        ? "The share of " + row.statistic().key()
                        : "The " + row.statistic().key();
        if (change == 0 || Double.isInfinite(change)) {
            return subject + (change == 0 ? " is unchanged" : " rose from zero");
        }
        return subject + " is " + row.changeText().replaceFirst("^[+−]", "") + (change > 0 ? " higher" : " lower");
    }

    private static String withinRuns(Row row) {
        Sharpness test = row.sharpness();
        return test != null && test.withinRuns().isKnown()
                ? "Within these two runs alone the change is " + row.text(test.withinRuns())
                        + ", which says little about the next run."
                : "";
    }

    /** For a row that is still open: what it could have shown, and what would settle it. */
    public static String advice(Row row, Options options) {
        Sharpness test = row.sharpness();
        boolean open = EnumSet.of(Verdict.INCONCLUSIVE, Verdict.POSSIBLY_WORSE, Verdict.POSSIBLY_BETTER)
                .contains(row.verdict());
        if (test == null || !open || !row.caveat().isEmpty()) {
            return "";
        }
        if (!Double.isFinite(test.detectable())) {
            return "More operations, over more runs, would narrow it.";
        }
        String matters = Quantities.setting(options.changeThatMatters());
        int runs = Math.max(
                test.runsNeeded(),
                Math.min(
                                requireNonNull(row.baseline()).runs().size(),
                                requireNonNull(row.candidate()).runs().size())
                        + 1);
        String remedy = test.runsNeeded() == 0
                ? "No number of runs would settle one of " + matters
                        + ": the clock is too coarse or the noise too large."
                : (test.schedule() == Schedule.BACK_TO_BACK ? "Alternate the builds: about " : "About ")
                        + Quantities.count(runs, "run") + " a side would settle one of " + matters + ".";
        return "These runs can detect a change of " + Quantities.percent(test.detectable()) + ". " + remedy;
    }

    private static String source(Sharpness test) {
        NoiseMemory.Remembered past = test.remembered();
        return past == null
                ? test.source().description()
                : "remembered from " + Quantities.count(past.runs(), "run") + " in "
                        + Quantities.count(past.builds(), "other stored build")
                        + (past.machineKnown()
                                ? " of the same machine"
                                : ", taken to be of the same machine since none is recorded");
    }
}
