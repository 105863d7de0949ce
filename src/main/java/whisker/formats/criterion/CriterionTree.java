package whisker.formats.criterion;

import static java.util.stream.Collectors.groupingBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whisker.formats.Format;
import whisker.formats.Head;
import whisker.formats.PathText;
import whisker.formats.SourceFile;
import whisker.model.ResultSink;

/** Criterion's {@code target/criterion/BENCHMARK/BASELINE/} folders. */
public final class CriterionTree implements Format {
    static final String TOOL = "criterion";
    static final String LATEST = "new";
    static final String COPY = "base";
    private static final String CHANGE = "change";
    private static final String SAMPLES = "sample.json";
    private static final Pattern ROOT = Pattern.compile("(?s)(?:^|.*/)criterion/");
    private static final Pattern FULL_ID = Pattern.compile("\"full_id\"\\s*:\\s*\"([^\"]*)\"");

    @Override
    public String name() {
        return "Criterion";
    }

    @Override
    public boolean recognises(Head head) {
        return switch (PathText.fileName(head.path())) {
            case "benchmark.json" -> head.hasKeys("group_id");
            case "estimates.json" -> head.hasKeys("point_estimate");
            case "tukey.json" -> head.text().startsWith("[");
            case SAMPLES -> head.hasKeys("iters") || head.text().matches("(?s)\\s*\\[\\s*\\[\\s*\\d.*");
            default -> head.hasKeys("sampling_mode", "iters") || Measurement.isRawCsv(head.table());
        };
    }

    @Override
    public Set<String> signature(Head head) {
        Matcher root = ROOT.matcher(head.path());
        return !head.path().endsWith(SAMPLES)
                ? head.all(FULL_ID)
                : Set.of(
                        root.lookingAt()
                                ? benchmarkFolder(head.path().substring(root.end()))
                                : benchmarkFolder(head.path()));
    }

    /** A benchmark's folders say nothing about builds, and a named baseline is one. {@code new} goes with its copy. */
    @Override
    public Map<String, String> places(Map<String, Integer> contents) {
        Map<List<Object>, String> saved = new HashMap<>();
        contents.forEach((path, content) -> {
            if (path.endsWith("/" + SAMPLES) && isNamed(baseline(path))) {
                saved.put(List.of(benchmarkFolder(path), content), baseline(path));
            }
        });
        Map<String, String> places = new HashMap<>();
        for (String path : contents.keySet()) {
            String folder = benchmarkFolder(path);
            int latest = contents.getOrDefault((folder.isEmpty() ? "" : folder + "/") + LATEST + "/" + SAMPLES, 0);
            String build = isNamed(baseline(path))
                    ? baseline(path)
                    : saved.isEmpty() ? TOOL : saved.getOrDefault(List.of(folder, latest), LATEST);
            Matcher root = ROOT.matcher(path);
            places.put(
                    path, (root.lookingAt() ? root.group() : folder.isEmpty() ? "" : folder + "/") + build + ".json");
        }
        return places;
    }

    @Override
    public void readAll(List<SourceFile> files, ResultSink sink) {
        Map<String, Measurement> byFolder = new TreeMap<>();
        for (SourceFile file : files) {
            if (!baseline(file.path()).equals(CHANGE)) {
                // A loose raw.csv or sample.json that was renamed stands alone.
                boolean inTree = PathText.fileName(file.plainPath())
                        .matches("(benchmark|estimates|tukey|sample)\\.json|raw\\.csv");
                file.attempt(() -> byFolder.computeIfAbsent(
                                inTree ? PathText.folder(file.path()) + "/" : file.path(), _ -> new Measurement())
                        .read(file));
            }
        }
        byFolder.values().stream()
                .filter(Measurement::hasSamples)
                .collect(groupingBy(one -> benchmarkFolder(one.path())))
                .forEach((folder, baselines) -> emit(folder, baselines, sink));
    }

    private static void emit(String folder, List<Measurement> baselines, ResultSink sink) {
        Optional<Measurement> latest = baselines.stream()
                .filter(one -> baseline(one.path()).equals(LATEST))
                .findFirst();
        Matcher root = ROOT.matcher(folder);
        String byPath = root.lookingAt() ? folder.substring(root.end()) : folder.isEmpty() ? "benchmark" : folder;
        String known = baselines.stream()
                .map(Measurement::name)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse(byPath);
        for (Measurement one : baselines) {
            Optional<Measurement> original = switch (baseline(one.path())) {
                case COPY -> latest;
                case LATEST ->
                    baselines.stream()
                            .filter(other -> isNamed(baseline(other.path())) && other.hasSamplesOf(one))
                            .findFirst();
                default -> Optional.empty();
            };
            original.ifPresentOrElse(
                    other -> one.repeats(other, sink), () -> one.emit(one.name().isEmpty() ? known : one.name(), sink));
        }
    }

    private static boolean isNamed(String baseline) {
        return !Set.of(LATEST, COPY, CHANGE, "").contains(baseline);
    }

    private static String baseline(String path) {
        return PathText.fileName(PathText.folder(path));
    }

    private static String benchmarkFolder(String path) {
        return PathText.folder(PathText.folder(path));
    }
}
