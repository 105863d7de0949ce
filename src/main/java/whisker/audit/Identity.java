package whisker.audit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import whisker.model.Build;
import whisker.model.Fact;

/** Whether each build is one binary, and another than the others. */
final class Identity {
    static final Check BINARY = new Check(
            "binary-identity",
            "The binaries are not what they seem",
            "The comparison is then not of the builds that it names.",
            "Build each again into a place of its own, and check the hashes.",
            "",
            Identity::examine);

    private Identity() {}

    private static void examine(Inquiry inquiry) {
        Map<String, List<String>> buildsByHash = new TreeMap<>();
        // Parts of one build, compared along a parameter, share its binary by design.
        for (Build build : inquiry.study().builds().stream()
                .collect(Collectors.toMap(
                        own -> List.of(own.info().id(), own.info().source()),
                        own -> own,
                        (a, _) -> a,
                        LinkedHashMap::new))
                .values()) {
            Set<String> hashes = new TreeSet<>();
            Stream.concat(
                            Stream.of(build.info().fact(Fact.BINARY)),
                            Evidences.launches(build).stream()
                                    .map(launch -> launch.details().getOrDefault(Fact.BINARY.key(), "")))
                    .flatMap(Pattern.compile(",\\s*")::splitAsStream)
                    .filter(hash -> !hash.isBlank())
                    .forEach(hash -> hashes.add(hash.toLowerCase(Locale.ROOT)));
            if (hashes.isEmpty()) {
                inquiry.cannotTell("no binary hash");
            } else if (hashes.size() > 1) {
                inquiry.warn(build.name() + " has " + hashes.size() + " binary hashes.");
            } else if (Set.of("yes", "true").contains(build.info().facts().getOrDefault(Fact.SHARED_BINARY, ""))) {
                inquiry.pass();
            } else {
                inquiry.pass();
                buildsByHash
                        .computeIfAbsent(hashes.iterator().next(), _ -> new ArrayList<>())
                        .add(build.name());
            }
        }
        buildsByHash.values().stream()
                .filter(names -> names.size() > 1)
                .forEach(names -> inquiry.warn(String.join(" and ", names) + " have the same binary hash."));
    }
}
