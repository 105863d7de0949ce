package whisker.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Builds that are loaded only when they are needed.
 *
 * @param builds oldest first
 */
public record Shelf(List<BuildInfo> builds, Function<BuildInfo, Build> load) {
    /** Of builds that are loaded already. They may be from several stores, so they are numbered afresh. */
    public static Shelf of(List<Build> loaded) {
        List<BuildInfo> builds = new ArrayList<>();
        for (Build build : loaded) {
            BuildInfo own = build.info();
            builds.add(new BuildInfo(
                    builds.size(),
                    own.name(),
                    own.source(),
                    own.imported(),
                    own.tools(),
                    own.series(),
                    own.runs(),
                    own.facts(),
                    own.proposedName()));
        }
        return new Shelf(builds, build -> loaded.get((int) build.id()));
    }
}
