package whisker.round;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One build of a plan, with the plan's common keys filled in.
 *
 * @param folder a name that is safe for its folder, and is no other build's
 * @param directory where its commands run
 * @param commands by their keys in the plan; only {@link #COMMAND} is always there
 * @param facts what goes into whisker.yaml as it stands
 */
record Contender(
        String name,
        String folder,
        Path directory,
        Map<String, Template> commands,
        Map<String, Template> versions,
        @Nullable Path binary,
        @Nullable Path repository,
        Map<String, String> values,
        Map<String, String> environment,
        List<Expectation> expectations,
        Set<Long> exitCodes,
        Map<String, String> facts) {
    static final String PREFLIGHT = "preflight";
    static final String PREPARE = "prepare";
    static final String COMMAND = "command";
    static final String CHECK = "check";

    private static final List<String> FACTS = List.of("commit", "region", "topology", "cache", "tags", "notes", "unit");
    private static final Set<String> OF_A_RUN = Set.of("out", "run");

    static final List<String> KEYS = Stream.concat(
                    Stream.of(
                            COMMAND,
                            PREFLIGHT,
                            PREPARE,
                            CHECK,
                            "expect",
                            "exit-codes",
                            "binary",
                            "repository",
                            "versions",
                            "directory",
                            "values",
                            "env"),
                    FACTS.stream())
            .toList();

    static Contender of(String name, String folder, Section own, Section common, Path home) {
        Function<String, Section> having = key -> own.has(key) || !common.has(key) ? own : common;
        Map<String, String> values = values(name, own, common);
        Set<String> inRuns =
                Stream.concat(values.keySet().stream(), OF_A_RUN.stream()).collect(toSet());
        Map<String, Template> commands = new HashMap<>();
        for (String key : List.of(COMMAND, PREFLIGHT, PREPARE, CHECK)) {
            if (key.equals(COMMAND) || having.apply(key).has(key)) {
                commands.put(
                        key, Template.of(having.apply(key), key, key.equals(PREFLIGHT) ? values.keySet() : inRuns));
            }
        }
        Map<String, Template> versions = new LinkedHashMap<>();
        Map<String, String> environment = new HashMap<>();
        for (Section section : List.of(common, own)) {
            Section tools = section.section("versions");
            tools.entries().keySet().forEach(tool -> versions.put(tool, Template.of(tools, tool, values.keySet())));
            Section variables = named(section.section("env"), "[a-zA-Z_]\\w*");
            variables.entries().keySet().forEach(key -> environment.put(key, filled(variables, key, values)));
        }
        UnaryOperator<String> text = key -> filled(having.apply(key), key, values);
        Path directory = home.resolve(text.apply("directory")).normalize();
        if (!Files.isDirectory(directory)) {
            throw having.apply("directory").wrong("directory", "names " + directory + ", which is no folder");
        }
        Map<String, String> facts = new LinkedHashMap<>();
        FACTS.forEach(key -> facts.put(key, text.apply(key)));
        String binary = text.apply("binary");
        String repository = text.apply("repository");
        return new Contender(
                name,
                folder,
                directory,
                commands,
                versions,
                binary.isEmpty() ? null : directory.resolve(binary),
                repository.isEmpty() ? null : directory.resolve(repository),
                values,
                environment,
                expectations(having.apply("expect")),
                exitCodes(having.apply("exit-codes")),
                facts);
    }

    boolean checksOutput() {
        return !expectations.isEmpty() || commands.containsKey(CHECK);
    }

    /** The command as it runs for this build, with further values such as the run's. */
    ProcessBuilder process(Template template, Map<String, String> more) {
        Map<String, String> all = new TreeMap<>(values);
        all.putAll(more);
        ProcessBuilder process = template.process(all).directory(directory.toFile());
        process.environment().putAll(environment);
        return process;
    }

    private static Map<String, String> values(String name, Section own, Section common) {
        Map<String, String> values = new HashMap<>(Map.of("build", name));
        Stream.of(common, own)
                .forEach(section ->
                        values.putAll(named(section.section("values"), "(?!(?:build|out|run)$)[a-zA-Z][\\w-]*")
                                .texts()));
        return values;
    }

    private static Section named(Section section, String names) {
        for (String key : section.entries().keySet()) {
            if (!key.matches(names)) {
                throw section.wrong(
                        key, "cannot be a name here. Use letters, digits and _, and for a value not build, out or run");
            }
        }
        return section;
    }

    private static String filled(Section section, String key, Map<String, String> values) {
        Template.requireKnown(section, key, section.text(key), values.keySet());
        return Template.fill(section.text(key), values);
    }

    private static List<Expectation> expectations(Section section) {
        return section.items("expect").stream()
                .map(item -> Expectation.of(
                        Section.of(section.place() + "expect.", item instanceof String ? Map.of("file", item) : item)))
                .toList();
    }

    private static Set<Long> exitCodes(Section section) {
        return Stream.concat(Stream.of("0"), section.texts("exit-codes").stream())
                .map(code -> section.whole("exit-codes", code, 0, 255))
                .collect(toSet());
    }
}
