package whisker.review;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import whisker.analysis.BuildSummary;
import whisker.analysis.Focus;
import whisker.analysis.History;
import whisker.analysis.Loads;
import whisker.analysis.Study;
import whisker.analysis.Summaries;
import whisker.model.Build;
import whisker.model.BuildInfo;
import whisker.model.Diagnostic;
import whisker.model.FileReceipt;
import whisker.model.Invocation;
import whisker.model.LeftOut;
import whisker.model.Progress;
import whisker.model.Run;
import whisker.model.Secrets;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.SeriesSpec;
import whisker.text.Names;

/**
 * Takes absolute paths, credentials and query strings out of builds before they are exported. No number changes: names
 * that differed still differ, so series match as they did.
 */
public final class Redaction {
    private static final List<String> USUAL_ROOTS = List.of(
            "home",
            "Users",
            "root",
            "tmp",
            "var",
            "usr",
            "opt",
            "mnt",
            "media",
            "srv",
            "etc",
            "private",
            "Volumes",
            "Library",
            "Applications",
            "nix",
            "snap",
            "data",
            "work",
            "workspace",
            "builds",
            "scratch");
    private static final Pattern PRIVATE_START =
            Pattern.compile("(?i)^(?:.*?[/\\\\](?:home|users)|[a-z]:)?[/\\\\]+[^/\\\\]*[/\\\\]*");
    private static final String STEP = "[^\\s'\"`:;,=|<>()\\[\\]{}]";
    private static final int STEPS_KEPT = 3;
    private static final Pattern NAMED_HOME = Pattern.compile("(?<![\\w/])~[a-z_][\\w.-]{0,40}/");
    private static final Pattern REQUEST = Pattern.compile("(?:[A-Z]+ )?/\\S*");

    private final Pattern absolutePath;
    private final Map<String, String> shortPaths = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Map<String, String> cleaned = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private final Set<String> namesTaken = new HashSet<>();
    private final IdentityHashMap<Invocation, Invocation> invocations = new IdentityHashMap<>();

    /** A path is known by its first folder: a usual one, or that of the user or of these builds. */
    public Redaction(List<Build> builds) {
        this(builds.stream().map(Build::info));
    }

    private Redaction(Stream<BuildInfo> builds) {
        String roots = Stream.concat(
                        USUAL_ROOTS.stream(),
                        Stream.concat(
                                        Stream.of(System.getProperty("user.home"), System.getProperty("user.dir")),
                                        builds.map(BuildInfo::source))
                                .filter(path -> path.length() > 1 && path.startsWith("/"))
                                .map(path -> path.split("/", -1)[1]))
                .map(Pattern::quote)
                .collect(joining("|"));
        absolutePath = Pattern.compile("(?:file:/*(?=/|[A-Za-z]:)|(?<![\\w.…~/}!)-])|(?<=(?<!\\S)-\\w))" + "((?:/(?:"
                + roots + ")/|[A-Za-z]:[\\\\/](?!/))" + STEP + "++)");
    }

    public static List<Build> of(List<Build> builds) {
        return builds.stream().map(new Redaction(builds)::clean).toList();
    }

    /** The same chart's subject, worked out again only if a word of it would change. */
    public static Focus of(Focus focus, Progress progress) {
        List<Build> before = focus.study().builds();
        List<Build> after = of(before);
        if (words(before).equals(words(after))) {
            return focus;
        }
        Focus.Side first = focus.sides().getFirst();
        int place = before.get(first.place()).series().indexOf(first.series());
        if (focus.row() == null) {
            BuildSummary summary = Summaries.of(after.getFirst(), focus.options(), progress);
            return Focus.of(summary.study(), summary.series().get(place), focus.statistic());
        }
        Study study = Study.of(after, focus.options(), progress);
        Series series = study.builds().get(first.place()).series().get(place);
        return study.rowSets().stream()
                .map(rows -> Focus.of(study, rows))
                .filter(other -> other.statistic().equals(focus.statistic())
                        && other.sides().getFirst().series().equals(series))
                .findFirst()
                .orElseThrow();
    }

    public static History of(History history) {
        Redaction redaction = new Redaction(history.builds().stream());
        return history.reworded(redaction::clean, redaction::text);
    }

    public String text(String text) {
        return cleaned.computeIfAbsent(
                text,
                _ -> Arrays.stream(text.split("\n", -1))
                        .map(line -> absolutePath
                                .matcher(NAMED_HOME
                                        .matcher(Secrets.removedFrom(line))
                                        .replaceAll("~/"))
                                .replaceAll(path -> Matcher.quoteReplacement(shortened(path.group(1)))))
                        .collect(joining("\n")));
    }

    /** As {@link #text}, with a number where two would otherwise become one. */
    private String name(String name) {
        return distinct(name, text(name));
    }

    private String distinct(String original, String clean) {
        return names.computeIfAbsent(original, _ -> Names.claimed(clean, n -> clean + " (" + n + ")", namesTaken::add));
    }

    private static List<String> words(List<Build> builds) {
        return builds.stream()
                .flatMap(build -> Stream.concat(
                        Stream.of(build.name(), build.leftOut().toString()),
                        build.series().stream().map(Series::label)))
                .toList();
    }

    private String shortened(String path) {
        return shortPaths.computeIfAbsent(path, _ -> {
            List<String> steps =
                    List.of(PRIVATE_START.matcher(path).replaceFirst("").split("[/\\\\]+", -1));
            String end = "…/" + String.join("/", steps.subList(Math.max(0, steps.size() - STEPS_KEPT), steps.size()));
            return Names.claimed(end, n -> "…" + n + end.substring(1), taken::add);
        });
    }

    private Build clean(Build build) {
        BuildInfo info = build.info();
        return new Build(
                info.described(name(info.name()), info.source().replaceFirst(".*[/\\\\]", ""), facts(info)),
                build.series().stream().map(this::clean).toList(),
                build.files().stream()
                        .map(file -> new FileReceipt(
                                file.path(),
                                file.status(),
                                text(file.note()),
                                file.bytes(),
                                file.hash(),
                                file.records(),
                                file.rejected()))
                        .toList(),
                build.diagnostics().stream()
                        .map(note -> new Diagnostic(
                                note.code(), note.severity(), text(note.message()), note.file(), note.line()))
                        .toList(),
                values(build.texts()),
                build.leftOut().stream().map(run -> clean(run, build)).toList());
    }

    /** A fork is left out under its benchmark's name, so that must be cleaned just as the benchmark's own is. */
    private LeftOut clean(LeftOut absent, Build build) {
        String reason = text(absent.reason());
        return build.series().stream()
                .flatMap(series -> series.stored().stream()
                        .filter(run -> absent.covers(series, run))
                        .map(run -> LeftOut.of(clean(series), run, reason)))
                .findFirst()
                .orElseGet(() -> new LeftOut(absent.source(), absent.fork(), text(absent.series()), reason));
    }

    private Series clean(Series series) {
        SeriesSpec spec = series.spec();
        // A request such as /home/feed only looks like a file, and its reader has taken out its secrets.
        UnaryOperator<String> name = own -> Loads.namesRequests(series)
                        && REQUEST.matcher(own).matches()
                        && !own.startsWith(System.getProperty("user.home") + "/")
                ? own
                : name(own);
        String alias = spec.alias();
        return new Series(
                new SeriesSpec(
                        new SeriesId(
                                spec.id().tool(),
                                name.apply(spec.id().name()),
                                each(spec.id().parameters())),
                        spec.measure(),
                        spec.unit(),
                        spec.better(),
                        spec.resolution(),
                        alias == null ? null : name.apply(alias)),
                each(series.traits()),
                each(series.variant()),
                series.stored().stream().map(this::clean).toList());
    }

    private Run clean(Run run) {
        Invocation launch = invocations.computeIfAbsent(
                run.invocation(),
                own -> new Invocation(
                        own.source(), own.span(), values(own.settings()), values(own.details()), own.activity()));
        return new Run(launch, run.fork(), run.finished(), run.unit(), run.evidence(), run.reported());
    }

    private List<String> each(List<String> texts) {
        return texts.stream().map(this::name).toList();
    }

    private Map<String, String> values(Map<String, String> byKey) {
        Map<String, String> clean = new TreeMap<>(byKey);
        clean.replaceAll((key, value) -> Secrets.isNamedBy(key)
                ? distinct(key + "\0" + value, key + " …").substring(key.length() + 1)
                : text(value));
        return clean;
    }

    private Map<String, String> facts(BuildInfo info) {
        Map<String, String> facts = new TreeMap<>(info.facts());
        facts.replaceAll((_, value) -> Secrets.removedFromPairs(value));
        return values(facts);
    }
}
