package whisker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import whisker.model.Parallel;
import whisker.testing.Children;
import whisker.testing.Made;

/** Runs each Whisker command in a page's {@code sh} blocks, in order, in a folder that holds only the samples. */
@DisabledOnOs(OS.WINDOWS)
class DocsTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)\\n(.*?)^```");
    private static final Pattern WHISKER = Pattern.compile("(^|[(|;&] ?)(\\./)?whisker( |$)");
    private static final Pattern SCRIPT = Pattern.compile("^(?:sudo )?([\\w.]+/[\\w./-]+)");
    private static final Pattern PLAN = Pattern.compile("[\\w-]+\\.yaml");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)");

    /** Defines the command both ways that the docs spell it. A gate that fails, or cannot tell, has still run. */
    private static final String SHELL = """
            java=("${@:2}")
            whisker() { "${java[@]}" "$@" || { local code=$?; [[ $1 == check && $code != 2 ]] || return $code; }; }
            ./whisker() { whisker "$@"; }
            set -o pipefail
            eval "$1"
            """;

    @TempDir
    Path folder;

    @Test
    void everyCommandThatTheDocsShowRuns() throws IOException {
        List<List<String>> outcomes = Parallel.map(pages(), page -> {
            try {
                return run(page);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        assertThat(outcomes.stream().flatMap(List::stream))
                .hasSizeGreaterThan(15)
                .filteredOn(failure -> !failure.isEmpty())
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFile(Path page) throws IOException {
        assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                .allMatch(Files::exists);
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    /** For each command, what went wrong or nothing. A YAML file that a command names is the page's last {@code yaml} block. */
    private List<String> run(Path page) throws IOException {
        Path home = folder.resolve(page.getFileName());
        FileUtils.copyDirectory(
                Made.SAMPLES.toFile(), home.resolve(Made.SAMPLES).toFile());
        // The reader's own benchmark, as the plans call it.
        assertThat(Made.write(home.resolve("bench"), "#!/bin/sh\nprintf 'latency_ms\\n3\\n4\\n5\\n'\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        List<String> outcomes = new ArrayList<>();
        String yaml = "";
        for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
            yaml = block.group(1).equals("yaml") ? block.group(2) : yaml;
            for (String line : block.group(1).equals("sh")
                    ? block.group(2).replace("\\\n", "").lines().toList()
                    : List.<String>of()) {
                if (WHISKER.matcher(line).find()) {
                    for (MatchResult plan : PLAN.matcher(line).results().toList()) {
                        Made.write(home.resolve(plan.group()), yaml);
                    }
                    String failure = Children.failure(start(line, home));
                    outcomes.add(failure.isEmpty() ? "" : page + ": " + line + "\n" + failure);
                } else {
                    SCRIPT.matcher(line)
                            .results()
                            .forEach(script ->
                                    assertThat(Path.of(script.group(1))).isExecutable());
                }
            }
        }
        return outcomes;
    }

    private Process start(String line, Path home) throws IOException {
        ProcessBuilder shell = Children.prepare(folder.resolve("tmp"), List.of("bash", "-c", SHELL, "bash", line));
        shell.environment().put("WHISKER_STORE", home.resolve("store.db").toString());
        return shell.directory(home.toFile()).start();
    }
}
