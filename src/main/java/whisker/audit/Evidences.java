package whisker.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import whisker.analysis.Loads;
import whisker.analysis.SeriesSummary;
import whisker.analysis.Settling;
import whisker.analysis.Study;
import whisker.analysis.Summaries;
import whisker.model.Build;
import whisker.model.Invocation;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.Series;

/**
 * What the checks look at, worked out once for them all.
 *
 * @param principal the items that stand for the runs: {@code all} of a load tool, and each benchmark of any other
 * @param courses of the principal items that have one
 * @param interval the seconds between a client's requests, if the user stated them; otherwise NaN
 */
record Evidences(
        Study study,
        List<Inquiry.Item> items,
        List<Inquiry.Item> principal,
        IdentityHashMap<Inquiry.Item, Settling> courses,
        double interval) {
    static Evidences of(Study study, double interval, Progress progress) {
        List<Inquiry.Item> items = new ArrayList<>();
        List<Inquiry.Item> principal = new ArrayList<>();
        for (Build build : study.builds()) {
            Set<Series> standing = Collections.newSetFromMap(new IdentityHashMap<>());
            standing.addAll(Loads.principal(build));
            for (SeriesSummary summary : Summaries.ofSeries(build, study.options(), progress)) {
                items.add(new Inquiry.Item(build, summary));
                if (standing.contains(summary.series())) {
                    principal.add(items.getLast());
                }
            }
        }
        progress.begin("Checking the method", principal.size());
        List<Optional<Settling>> found = Parallel.map(principal, item -> {
            progress.advance(1);
            return Settling.of(item.series());
        });
        IdentityHashMap<Inquiry.Item, Settling> courses = new IdentityHashMap<>();
        IntStream.range(0, found.size())
                .forEach(i -> found.get(i).ifPresent(course -> courses.put(principal.get(i), course)));
        return new Evidences(study, items, principal, courses, interval);
    }

    List<Inquiry.Item> loads() {
        return principal.stream().filter(item -> Loads.isLoad(item.series())).toList();
    }

    /** Each launch of a tool in the build, once. */
    static List<Invocation> launches(Build build) {
        List<Invocation> launches = new ArrayList<>();
        build.forEachLaunch((_, launch) -> launches.add(launch));
        return launches;
    }
}
