package whisker.round;

import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import whisker.model.Fact;
import whisker.model.RoundKeys;
import whisker.model.Secrets;
import whisker.model.WhiskerException;
import whisker.text.Names;

/** Makes sure that a build can run, and finds out what it is. */
final class Guards {
    private final Launcher launcher;
    private final Contender build;

    Guards(Launcher launcher, Contender build) {
        this.launcher = launcher;
        this.build = build;
    }

    /** Runs the build's preflight command, and then returns the head of its whisker.yaml. */
    Map<String, String> facts(Plan plan, Machine machine) throws IOException, InterruptedException {
        if (plan.openFiles > 0) {
            answer("The limit on open files", new Template(List.of("true"), false), Map.of());
        }
        run(Contender.PREFLIGHT, Map.of());
        Map<String, String> facts = new LinkedHashMap<>(Map.of("name", build.name()));
        build.facts().forEach((key, value) -> facts.put(key, Secrets.removedFrom(value)));
        if (build.repository() != null) {
            List<String> describe =
                    List.of("git", "-C", "{path}", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*");
            facts.put(
                    Fact.COMMIT.key(),
                    answer(
                            "Finding the commit",
                            new Template(describe, false),
                            Map.of("path", build.repository().toString())));
        }
        facts.put(Fact.BINARY.key(), binaryHash());
        if (build.binary() != null) {
            if (!Files.isRegularFile(build.binary())) {
                throw new WhiskerException("The binary of " + build.name() + " is no file: " + build.binary() + ".");
            }
            facts.put(Fact.SHARED_BINARY, plan.sharesBinary() ? "yes" : "");
            facts.put(RoundKeys.NATIVE, Binaries.nativeTo(Binaries.HOST, build.binary()));
        }
        facts.put(Fact.MACHINE.key(), machine.hardware());
        StringJoiner versions = new StringJoiner(", ").add(machine.system());
        for (Map.Entry<String, Template> tool : build.versions().entrySet()) {
            String line = answer("Finding the version of " + tool.getKey(), tool.getValue(), Map.of())
                    .lines()
                    .findFirst()
                    .orElse("");
            versions.add(line.startsWith(tool.getKey()) ? line : tool.getKey() + " " + line);
        }
        facts.put(Fact.VERSIONS.key(), Names.printable(versions.toString()));
        long openFiles = plan.openFiles > 0 ? plan.openFiles : machine.openFiles();
        facts.put(RoundKeys.OPEN_FILES, openFiles > 0 ? Long.toString(openFiles) : "");
        return facts;
    }

    /** Runs one of the build's guarding commands, if it has it. A failure stops the round. */
    void run(String key, Map<String, String> values) throws IOException, InterruptedException {
        Template command = build.commands().get(key);
        if (command != null) {
            answer("The " + key + " command", command, values);
        }
    }

    /** Empty if there is no binary. */
    String binaryHash() throws IOException {
        return build.binary() == null || !Files.isRegularFile(build.binary())
                ? ""
                : "sha256:" + Binaries.sha256(build.binary());
    }

    private String answer(String job, Template command, Map<String, String> values)
            throws IOException, InterruptedException {
        Launcher.Answer answer = launcher.ask(build.process(command, values));
        if (!answer.fault().isEmpty()) {
            throw new WhiskerException(
                    (job + " failed for " + build.name() + ": " + answer.fault() + ".\n" + answer.output()).strip());
        }
        return answer.output();
    }
}
