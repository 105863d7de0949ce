package whisker.model;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * One version or configuration under test.
 *
 * @param texts the short text files found beside the results, by path
 */
public record Build(
        BuildInfo info,
        List<Series> series,
        List<FileReceipt> files,
        List<Diagnostic> diagnostics,
        Map<String, String> texts,
        List<LeftOut> leftOut) {
    public String name() {
        return info.name();
    }

    /** The diagnostics, with each file named from the build's folder so that two builds' files can be told apart. */
    public List<Diagnostic> locatedDiagnostics() {
        return diagnostics.stream().map(this::located).toList();
    }

    public Diagnostic located(Diagnostic own) {
        return own.file() == null || info.source().endsWith(own.file()) ? own : own.in(name() + "/" + own.file());
    }

    public Optional<String> reasonLeftOut(Series of, Run run) {
        return leftOut.stream()
                .filter(absent -> absent.covers(of, run))
                .map(LeftOut::reason)
                .findFirst();
    }

    /** Another view of the same files, such as a window of time. */
    public Build with(List<Series> others) {
        return new Build(info, others, files, diagnostics, texts, leftOut);
    }

    public Build noting(Diagnostic note) {
        return new Build(
                info,
                series,
                files,
                Stream.concat(Stream.of(note), diagnostics.stream()).toList(),
                texts,
                leftOut);
    }

    public Build named(String name) {
        return described(name, info.facts());
    }

    public Build knowing(Fact fact, String value) {
        Map<String, String> facts = new HashMap<>(info.facts());
        facts.put(fact.key(), value);
        return described(name(), facts);
    }

    /** Visits each launch of a tool once, with the tool's name. */
    public void forEachLaunch(BiConsumer<String, Invocation> visitor) {
        Set<Invocation> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        series.forEach(own -> own.runs().stream()
                .map(Run::invocation)
                .filter(seen::add)
                .forEach(launch -> visitor.accept(own.id().tool(), launch)));
    }

    /** Each sign that one of its runs did not finish, as a sentence that starts with its file. */
    public List<String> unfinished() {
        Map<String, String> byFile = new LinkedHashMap<>();
        diagnostics.stream()
                .filter(note -> note.code().equals(Diagnostic.DID_NOT_FINISH))
                .forEach(note -> byFile.putIfAbsent(requireNonNullElse(note.file(), name()), note.message()));
        series.stream()
                .flatMap(own -> own.runs().stream())
                .filter(run -> !run.finished())
                .forEach(run -> byFile.putIfAbsent(run.invocation().source(), "This run was cut short, or failed."));
        return byFile.entrySet().stream()
                .map(sign -> sign.getKey() + ": " + sign.getValue())
                .toList();
    }

    private Build described(String name, Map<String, String> facts) {
        return new Build(info.described(name, info.source(), facts), series, files, diagnostics, texts, leftOut);
    }
}
