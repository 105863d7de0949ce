package whisker.audit;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import whisker.analysis.TimeWindow;
import whisker.model.Build;
import whisker.model.Fact;
import whisker.model.Invocation;
import whisker.model.NaturalOrder;
import whisker.text.Quantities;

/** Whether the builds ran under the same conditions, and whether anyone could tell. */
public final class Setup {
    private static final List<Fact> SURROUNDINGS = List.of(Fact.MACHINE, Fact.REGION, Fact.TOPOLOGY, Fact.CACHE);
    private static final Set<String> DETAILS = Set.of(
            "tool version",
            "VM",
            "VM version",
            "JVM flags",
            "warm-up iterations",
            "warm-up time",
            "iteration time",
            "duration");

    static final Check DIFFERENT = new Check(
            "different-setup",
            "Different set-ups",
            "Any change may come from that, and not from the build.",
            "Unless it is what you are testing, run the builds again in one set-up.",
            "",
            Setup::different);

    static final Check UNDOCUMENTED = new Check(
            "undocumented",
            "Undocumented",
            "Nobody can repeat the measurement, or tell later what it was of.",
            "Add it on the Build screen or in whisker.yaml.",
            "",
            Setup::undocumented);

    private Setup() {}

    private static void different(Inquiry inquiry) {
        List<Build> builds = inquiry.study().builds();
        if (builds.size() < 2) {
            return;
        }
        List<Map<String, String>> setups = builds.stream().map(Setup::of).toList();
        List<List<String>> rows = new ArrayList<>();
        for (String key : setups.stream()
                .flatMap(setup -> setup.keySet().stream())
                .distinct()
                .toList()) {
            boolean underTest = builds.stream()
                    .allMatch(build -> key.endsWith(" " + build.name().replaceFirst("=.*", "")));
            if (!underTest
                    && setups.stream()
                                    .map(setup -> setup.get(key))
                                    .filter(Objects::nonNull)
                                    .distinct()
                                    .count()
                            > 1) {
                rows.add(Stream.concat(
                                Stream.of(key),
                                setups.stream().map(setup -> setup.getOrDefault(key, Quantities.UNKNOWN)))
                        .toList());
            }
        }
        if (!rows.isEmpty()) {
            String evidence = "The builds differ in "
                    + rows.stream()
                            .limit(4)
                            .map(row ->
                                    row.getFirst() + " (" + String.join(" against ", row.subList(1, row.size())) + ")")
                            .collect(joining(", "))
                    + (rows.size() > 4 ? " and more." : ".");
            rows.addFirst(Stream.concat(Stream.of(""), builds.stream().map(Build::name))
                    .toList());
            inquiry.warn(evidence, List.of(), rows, TimeWindow.WHOLE);
        } else if (builds.stream()
                .anyMatch(build -> build.info().fact(Fact.MACHINE).isEmpty())) {
            inquiry.cannotTell("no machine is named");
        } else {
            inquiry.pass();
        }
    }
    /** The settings and versions that a build's files record, each under its tool's name. */
    public static Map<String, String> ofTools(Build build) {
        Map<String, Set<String>> values = new TreeMap<>();
        build.forEachLaunch((tool, launch) -> Stream.concat(
                        launch.settings().entrySet().stream()
                                .filter(setting -> !setting.getKey().equals(Fact.COMMIT.key())),
                        launch.details().entrySet().stream().filter(detail -> DETAILS.contains(detail.getKey())))
                .forEach(known -> values.computeIfAbsent(
                                tool + " " + known.getKey(), _ -> new TreeSet<>(NaturalOrder.TEXT))
                        .add(known.getValue())));
        Map<String, String> setup = new TreeMap<>();
        values.forEach((key, all) -> setup.put(key, String.join(", ", all)));
        return setup;
    }

    private static Map<String, String> of(Build build) {
        Map<String, String> setup = ofTools(build);
        SURROUNDINGS.stream()
                .filter(fact -> !build.info().fact(fact).isEmpty())
                .forEach(fact -> setup.put(fact.key(), build.info().fact(fact)));
        return setup;
    }

    private static void undocumented(Inquiry inquiry) {
        inquiry.pass();
        Map<List<String>, List<String>> buildsByGaps = inquiry.study().builds().stream()
                .collect(groupingBy(
                        Setup::missing, LinkedHashMap::new, Collectors.mapping(Build::name, Collectors.toList())));
        buildsByGaps.remove(List.of());
        if (!buildsByGaps.isEmpty()) {
            inquiry.warn(buildsByGaps.entrySet().stream()
                    .map(gaps -> "Nothing records the "
                            + String.join(", ", gaps.getKey()).replaceFirst(", (?!.*, )", " or ") + " of "
                            + String.join(" and ", gaps.getValue()) + ".")
                    .collect(joining(" ")));
        }
    }

    private static List<String> missing(Build build) {
        List<Invocation> launches = Evidences.launches(build);
        BiPredicate<Fact, String> lacks =
                (fact, recorded) -> build.info().fact(fact).isEmpty()
                        && launches.stream()
                                .noneMatch(launch -> launch.details().containsKey(recorded)
                                        || launch.settings().containsKey(recorded));
        boolean dated = build.info().facts().containsKey("date")
                || launches.stream()
                        .anyMatch(launch ->
                                (launch.span() != null && launch.span().isWallClock())
                                        || launch.details().containsKey("started"));
        return Stream.of(
                        lacks.test(Fact.COMMIT, "commit") ? "commit" : "",
                        dated ? "" : "date",
                        lacks.test(Fact.VERSIONS, "tool version") ? "versions" : "",
                        lacks.test(Fact.MACHINE, "cpu") ? "hardware" : "")
                .filter(gap -> !gap.isEmpty())
                .toList();
    }
}
