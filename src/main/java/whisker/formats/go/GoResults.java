package whisker.formats.go;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import whisker.formats.BadRecord;
import whisker.formats.Limits;
import whisker.formats.Numbers;
import whisker.formats.SourceFile;
import whisker.formats.TextLines;
import whisker.model.Activity;
import whisker.model.Better;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Invocation;
import whisker.model.Measure;
import whisker.model.ResultSink;
import whisker.model.Run;
import whisker.model.SeriesId;
import whisker.model.SeriesSpec;
import whisker.model.Unit;

/** Collects Go's result lines. Each is one iteration, and each time that a package is tested is a run. */
final class GoResults {
    private static final String TOOL = "go";
    private static final String TIME = "ns/op";
    private static final Pattern RESULT =
            Pattern.compile("Benchmark(?![a-z])\\S*+\\s++\\d++\\s++[-+.\\d]\\S*+\\s++\\S.*");
    private static final Pattern SEVERED = Pattern.compile("\\d++\\s++[\\d.]++ ns/op.*");
    private static final Pattern UNIT = Pattern.compile("Unit (\\S++) .*?(better=higher|better=lower|assume=exact).*");
    private static final Pattern PROCESSORS = Pattern.compile("-\\d+$");
    /** Other {@code key: value} lines are as often a benchmark's own output. */
    private static final Pattern SETTING =
            Pattern.compile("(pkg|goos|goarch|cpu|commit|branch|toolchain|note): ++(.*)");

    private record Key(Map<String, String> settings, int launch, String name, String unit) {}

    private final Map<Key, List<Double>> values = new LinkedHashMap<>();
    private final Set<Key> failed = new LinkedHashSet<>();
    private final Map<String, Integer> launches = new HashMap<>();
    private final Map<String, String> unitLines = new HashMap<>();
    private Map<String, String> settings = Map.of();
    private int launch = 1;
    private long count;

    static boolean isResult(String line) {
        return line.startsWith("Benchmark") && RESULT.matcher(line).matches();
    }

    void add(String line) {
        Matcher setting = SETTING.matcher(line);
        Matcher unit = UNIT.matcher(line);
        if (isResult(line)) {
            result(line.split("\\s+", -1));
        } else if (setting.matches()) {
            Map<String, String> changed = new HashMap<>(settings);
            changed.put(setting.group(1).equals("pkg") ? "package" : setting.group(1), setting.group(2));
            settings = Map.copyOf(changed);
            launch = setting.group(1).equals("pkg") ? launches.merge(setting.group(2), 1, Integer::sum) : launch;
        } else if (line.startsWith("Unit ") && line.length() < TextLines.LONGEST_PRINTED && unit.matches()) {
            unitLines.merge(unit.group(1), line, (_, later) -> later);
        } else if (line.contains("--- FAIL: Benchmark")) {
            failed.add(new Key(
                    settings,
                    launch,
                    line.substring(line.indexOf("--- FAIL: Benchmark") + "--- FAIL: ".length())
                            .split("\\s", 2)[0],
                    TIME));
        } else if (SEVERED.matcher(line).matches()) {
            throw new BadRecord("the benchmark's own output came between this result and its name");
        }
        Limits.checkSeries(values.size() + failed.size() + launches.size() + unitLines.size());
    }

    private void result(String[] words) {
        for (int i = 2; i < words.length; i += 2) {
            if (i + 1 == words.length || !Double.isFinite(Numbers.orNaN(words[i]))) {
                throw BadRecord.notA("a value followed by its unit", words[i]);
            }
        }
        for (int i = 2; i < words.length; i += 2) {
            values.computeIfAbsent(new Key(settings, launch, words[0], words[i + 1]), _ -> new ArrayList<>())
                    .add(Numbers.orNaN(words[i]));
            Limits.checkValues(++count);
        }
    }

    void emit(SourceFile file, ResultSink sink) throws IOException {
        if (values.isEmpty() && failed.isEmpty() && file.diagnostics().isEmpty()) {
            throw new IOException("it holds no benchmark results");
        }
        // Go leaves out the number of processors when it is 1, so only a suffix that all names share is known to be
        // that.
        Set<String> suffixes = values.keySet().stream()
                .map(key -> key.name.substring(
                        PROCESSORS.matcher(key.name).replaceFirst("").length()))
                .collect(toSet());
        String suffix = suffixes.size() == 1 ? suffixes.iterator().next() : "";
        boolean repeated = launches.values().stream().anyMatch(times -> times > 1);
        Map<Map<String, String>, Invocation> invocations = new HashMap<>();
        BiFunction<Key, List<Double>, Run> run = (key, own) -> new Run(
                invocations.computeIfAbsent(
                        key.settings, known -> new Invocation(file.path(), null, known, Map.of(), Activity.NONE)),
                repeated ? key.launch : 0,
                !own.isEmpty(),
                unit(key.unit),
                new Evidence.Iterations(
                        own.stream().mapToDouble(Double::doubleValue).toArray()),
                Figures.NONE);
        values.forEach((key, own) -> sink.run(series(key, suffix), run.apply(key, own)));
        NavigableSet<String> measured =
                values.keySet().stream().map(Key::name).collect(Collectors.toCollection(TreeSet::new));
        for (Key key : failed) {
            Key named =
                    new Key(key.settings, key.launch, key.name.endsWith(suffix) ? key.name : key.name + suffix, TIME);
            boolean isParent =
                    requireNonNullElse(measured.ceiling(key.name + "/"), "").startsWith(key.name + "/");
            if (!values.containsKey(named) && !isParent) {
                sink.run(series(named, suffix), run.apply(named, List.of()));
            }
            sink.report(Diagnostic.warning(
                            Diagnostic.DID_NOT_FINISH, key.name + " failed. The lines below its FAIL show why.")
                    .in(file.path()));
        }
    }

    private SeriesSpec series(Key key, String suffix) {
        String metric = key.unit.equals(TIME) || key.unit.equals("sec/op") ? "" : ":" + key.unit;
        String said = unitLines.getOrDefault(key.unit, "");
        boolean exact = key.unit.equals("B/op") || key.unit.equals("allocs/op") || said.contains("assume=exact");
        boolean restated =
                key.unit.equals("MB/s") && values.containsKey(new Key(key.settings, key.launch, key.name, TIME));
        Better better = said.contains("better=higher") || key.unit.equals("MB/s")
                ? Better.HIGHER
                : said.contains("better=lower")
                                || metric.isEmpty()
                                || key.unit.equals("B/op")
                                || key.unit.equals("allocs/op")
                        ? Better.LOWER
                        : Better.NEITHER;
        return SeriesSpec.of(
                        new SeriesId(TOOL, key.name + metric),
                        restated ? Measure.RESTATED : exact ? Measure.DETERMINISTIC : Measure.VALUES,
                        unit(key.unit),
                        exact ? 1 : 0)
                .withBetter(better)
                .withAlias(key.name.substring(0, key.name.length() - suffix.length()) + metric);
    }

    private static Unit unit(String spelling) {
        return spelling.equals("sec/op") ? Unit.S : Unit.of(spelling);
    }
}
