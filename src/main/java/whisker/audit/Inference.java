package whisker.audit;

import java.util.Set;

/** Whether a figure was measured, or only inferred. The readers know, and say so when they import. */
final class Inference {
    static final Check DERIVED_FIGURE = new Check(
            "derived-figure",
            "A derived figure",
            "It has no spread of its own, and includes the generator's time.",
            "Have the tool log each operation.",
            "",
            inquiry ->
                    noted(inquiry, Set.of("derived-figure"), "has a figure that its tool derived and did not measure"));

    static final Check SAMPLED_LOG = new Check(
            "sampled-log",
            "A sampled log",
            "Its percentiles are estimates, and rare stalls may be missing.",
            "Log every operation, and keep every thread's file.",
            "",
            inquiry ->
                    noted(inquiry, Set.of("sampled-log", "fewer-than-summary"), "logs only a part of its operations"));

    private Inference() {}

    private static void noted(Inquiry inquiry, Set<String> codes, String detail) {
        inquiry.examine(
                inquiry.seen().loads(),
                item -> item.build().diagnostics().stream()
                        .filter(note -> codes.contains(note.code())
                                && item.series().runs().stream()
                                        .anyMatch(
                                                run -> run.invocation().source().equals(note.file())))
                        .findFirst()
                        .map(note -> new Inquiry.Case(item, 0, detail + " (" + note.file() + ")")));
    }
}
