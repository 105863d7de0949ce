package whisker.analysis;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import whisker.model.BuildInfo;
import whisker.model.Fact;
import whisker.model.Invocation;
import whisker.model.Series;

/** Tells what a series was measured on. */
final class Machines {
    private static final String PROCESSOR = "cpu";

    private Machines() {}

    /** The build's machine, or else the processor that the tool printed, and any region. Empty where nothing says. */
    static String of(BuildInfo build, Series series) {
        Invocation launch = series.runs().getFirst().invocation();
        String printed =
                launch.details().getOrDefault(PROCESSOR, launch.settings().getOrDefault(PROCESSOR, ""));
        // Go's -cpu flag and its like are counts, and name no machine.
        String processor = printed.chars().anyMatch(Character::isLetter) ? printed : "";
        String machine = build.fact(Fact.MACHINE).isBlank() ? processor : build.fact(Fact.MACHINE);
        return Stream.of(machine, build.fact(Fact.REGION))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
    }
}
