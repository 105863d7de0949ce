package whisker.ingest;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import whisker.formats.Clock;
import whisker.formats.SourceFile;
import whisker.formats.Tree;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Fact;
import whisker.model.Invocation;
import whisker.model.ReadHints;
import whisker.model.RoundKeys;
import whisker.model.Span;

/** What a build's whisker.yaml files say together. Where they differ about a file, the nearest wins. */
final class Descriptions {
    /** With these, a tool says that its run ended well but missed a threshold or had failed requests. */
    private static final Map<String, String> COMPLETE_EXITS = Map.of("k6", "99", "locust", "1", "gatling", "2");

    private static final Set<String> FAILED_CHECKS = Set.of("failed", "fail", "false", "no", "wrong");

    private final List<Description> nearestFirst = new ArrayList<>();

    /** A file that cannot be read says so on its own receipt. */
    Descriptions(List<SourceFile> files) {
        files.forEach(file -> file.attempt(() -> nearestFirst.add(Description.read(file))));
        nearestFirst.sort(comparingInt((Description one) -> -one.folder().length())
                .thenComparingInt(one -> one.path().length()));
    }

    /** The build's own whisker.yaml has the last word. Facts of its runs' folders are listed where they differ. */
    Map<String, String> facts() {
        Map<String, Set<String>> ofRuns = new HashMap<>();
        Map<String, String> facts = new TreeMap<>();
        for (Description one : nearestFirst) {
            if (one.folder().isEmpty()) {
                one.facts().forEach(facts::putIfAbsent);
            } else {
                one.facts()
                        .forEach((key, value) -> ofRuns.computeIfAbsent(key, _ -> new TreeSet<>())
                                .add(value));
            }
        }
        ofRuns.forEach((key, values) -> facts.putIfAbsent(key, String.join(", ", values)));
        return facts;
    }

    ReadHints hints(String file, ReadHints given) {
        List<ReadHints> all = Stream.concat(Stream.of(given), covering(file).map(one -> one.hints(file)))
                .toList();
        Function<Function<ReadHints, String>, String> first = hint -> all.stream()
                .map(hint)
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse("");
        return new ReadHints(
                first.apply(ReadHints::unit),
                first.apply(ReadHints::valueColumn),
                first.apply(ReadHints::nameColumn),
                first.apply(ReadHints::timeColumn));
    }

    /** Adds each run's start, exit status, output check and commit. */
    List<ReadRun> applyTo(List<ReadRun> runs, Consumer<Diagnostic> diagnostics) {
        if (nearestFirst.isEmpty()) {
            return runs;
        }
        Map<String, Tree> entries = new HashMap<>();
        IdentityHashMap<Invocation, Invocation> described = new IdentityHashMap<>();
        return runs.stream()
                .map(run -> {
                    Tree entry = entries.computeIfAbsent(run.source(), this::entry);
                    Invocation invocation =
                            described.computeIfAbsent(run.run().invocation(), _ -> described(run, entry));
                    String fault = fault(entry, run.spec().id().tool());
                    if (!fault.isEmpty()) {
                        diagnostics.accept(Diagnostic.warning(
                                        Diagnostic.DID_NOT_FINISH,
                                        "whisker.yaml says that " + fault + ", so its numbers may be wrong.")
                                .in(run.source()));
                    }
                    return fault.isEmpty()
                            ? run.in(invocation)
                            : run.in(invocation).unfinished();
                })
                .toList();
    }

    private Tree entry(String file) {
        return covering(file)
                .map(one -> one.run(file))
                .filter(run -> !run.fields().isEmpty())
                .findFirst()
                .orElse(Tree.EMPTY);
    }

    private Invocation described(ReadRun run, Tree entry) {
        Invocation read = run.run().invocation();
        Map<String, String> details = new HashMap<>(Map.of(
                "started", entry.text("start"), "exit status", exit(entry), "output check", entry.text("check")));
        Stream.of(RoundKeys.BINARY, RoundKeys.LOAD, RoundKeys.DISK).forEach(key -> details.put(key, entry.text(key)));
        Map<String, String> settings = new HashMap<>(Map.of("commit", commit(run.source(), entry)));
        details.values().removeIf(String::isEmpty);
        settings.values().removeIf(String::isEmpty);
        details.putAll(read.details());
        settings.putAll(read.settings());
        long start = Clock.parse(entry.text("start"));
        // Samples lie on their own clock, or on none.
        boolean takesClock = start >= 0 && read.span() == null && run.kind() != Evidence.Kind.SAMPLES;
        Span span = takesClock ? new Span(start, Math.max(start, Clock.parse(entry.text("end")))) : read.span();
        return new Invocation(read.source(), span, settings, details, read.activity());
    }

    /** Only a commit that is given for a part of the build can set runs apart. */
    private String commit(String file, Tree entry) {
        return Stream.concat(
                        Stream.of(entry),
                        covering(file).filter(one -> !one.folder().isEmpty()).map(Description::tree))
                .map(tree -> tree.text(Fact.COMMIT.key()))
                .filter(commit -> !commit.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static String exit(Tree entry) {
        return entry.fields().entrySet().stream()
                .filter(field -> field.getKey().startsWith("exit"))
                .map(field -> field.getValue().text())
                .findFirst()
                .orElse("");
    }

    private static String fault(Tree entry, String tool) {
        if (!entry.text(RoundKeys.FAILURE).isEmpty()) {
            return "this run failed (" + entry.text(RoundKeys.FAILURE) + ")";
        }
        String exit = exit(entry);
        if (!exit.isEmpty() && !exit.equals("0") && !exit.equals(COMPLETE_EXITS.get(tool))) {
            return "this run ended with exit status " + exit;
        }
        return FAILED_CHECKS.contains(entry.text("check").toLowerCase(Locale.ROOT))
                ? "this run failed its output check"
                : "";
    }

    private Stream<Description> covering(String file) {
        return nearestFirst.stream().filter(one -> one.covers(file));
    }
}
