package whisker.model;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which stored builds were run again. A rerun supersedes the build before it, and both stay in the store. */
public final class Reruns {
    private final Map<Long, BuildInfo> successors = new HashMap<>();
    private final Map<Long, BuildInfo> predecessors = new HashMap<>();

    /**
     * A rerun came in under a name that was taken, with the same commit and machine and a tool in common. Renaming it
     * makes it a build of its own. The builds are oldest first.
     */
    public Reruns(List<BuildInfo> builds) {
        Map<List<String>, BuildInfo> latest = new HashMap<>();
        for (BuildInfo build : builds) {
            BuildInfo before =
                    latest.put(List.of(build.plainName(), build.fact(Fact.COMMIT), build.fact(Fact.MACHINE)), build);
            if (before != null && !Collections.disjoint(before.tools(), build.tools())) {
                successors.put(before.id(), build);
                predecessors.put(build.id(), before);
            }
        }
    }

    public Optional<BuildInfo> supersededBy(BuildInfo build) {
        return Optional.ofNullable(successors.get(build.id()));
    }

    public Optional<BuildInfo> supersedes(BuildInfo build) {
        return Optional.ofNullable(predecessors.get(build.id()));
    }

    /** The first of a build's runs, which may be itself. */
    public BuildInfo original(BuildInfo build) {
        BuildInfo first = build;
        while (predecessors.containsKey(first.id())) {
            first = predecessors.get(first.id());
        }
        return first;
    }

    /** Such as {@code superseded by main (2)}; empty for a build that was run once. */
    public String note(BuildInfo build) {
        return supersededBy(build)
                .map(rerun -> "superseded by " + rerun.name())
                .or(() -> supersedes(build).map(old -> "rerun of " + old.name()))
                .orElse("");
    }
}
