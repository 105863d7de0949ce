package whisker.audit;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import whisker.model.RoundKeys;
import whisker.text.Quantities;

/** Whether the machine was equally quiet for every run, as far as a round recorded it. */
final class Machine {
    private static final double UNEVEN_LOAD = 0.15;
    private static final double UNEVEN_DISK = 20e6;

    static final Check BUSY = new Check(
            "busy-machine",
            "A busy machine",
            "Some runs had less of the machine than others.",
            "Stop the other work, and run the round again.",
            "",
            Machine::examine);

    private Machine() {}

    /** What was uneven, if anything. */
    static Optional<String> unevenness(Inquiry inquiry) {
        DoubleSummaryStatistics load = recorded(inquiry, RoundKeys.LOAD);
        DoubleSummaryStatistics disk = recorded(inquiry, RoundKeys.DISK);
        if (load.getMax() - load.getMin() > UNEVEN_LOAD) {
            return Optional.of("Other work took from " + Quantities.percent(load.getMin()) + " to "
                    + Quantities.percent(load.getMax()) + " of the processors.");
        }
        return disk.getMax() - disk.getMin() > UNEVEN_DISK
                ? Optional.of("Other disk traffic went from " + Quantities.bytes((long) disk.getMin()) + " to "
                        + Quantities.bytes((long) disk.getMax()) + " a second.")
                : Optional.empty();
    }

    private static void examine(Inquiry inquiry) {
        unevenness(inquiry).ifPresent(inquiry::warn);
        if (recorded(inquiry, RoundKeys.LOAD).getCount() > 1) {
            inquiry.pass();
        } else {
            inquiry.cannotTell("no record of the machine's load");
        }
    }

    private static DoubleSummaryStatistics recorded(Inquiry inquiry, String key) {
        return inquiry.study().builds().stream()
                .flatMap(build -> Evidences.launches(build).stream())
                .map(launch -> launch.details().getOrDefault(key, ""))
                .filter(text -> text.matches("\\d{1,18}(\\.\\d{1,20})?([eE]-?\\d{1,2})?"))
                .mapToDouble(Double::parseDouble)
                .summaryStatistics();
    }
}
