package whisker.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import whisker.testing.Made;

/** Two builds whose names, settings and notes hold all that must stay text or stay home. */
final class AwkwardResults {
    static final List<String> NAMES = List.of("<script>document.title='ran'</script>", "=1+1", "a|b", "../x", "検索");
    static final List<String> PRIVATE = List.of("hunter2", "alice", "apikey", "/home/", "C:\\");

    private AwkwardResults() {}

    static Path write(Path folder) {
        Random random = new Random(5);
        for (String build : List.of("before", "after")) {
            List<Map<String, Object>> benchmarks = new ArrayList<>();
            for (String name : NAMES) {
                double level = (benchmarks.size() + 1) * (build.equals("after") ? 2.0 + benchmarks.size() : 1);
                benchmarks.add(Made.benchmark(name, Made.forks(random, 3, level, 0.01)));
            }
            for (String data : List.of("/home/alice/a/x/y/data.bin", "/home/alice/b/x/y/data.bin")) {
                benchmarks.add(Made.benchmark("load", Map.of("file", data), "ms/op", Made.forks(random, 3, 4, 0.01)));
            }
            for (String kind : List.of("jwt", "opaque")) {
                benchmarks.add(Made.benchmark(
                        "login", Map.of("token", kind), "ms/op", Made.forks(random, 3, kind.length(), 0.01)));
            }
            benchmarks.forEach(benchmark -> benchmark.put(
                    "jvmArgs",
                    List.of(
                            "-Ddb.password=hunter2",
                            "-javaagent:/home/alice/agent.jar",
                            "-Durl=https://alice:hunter2@db.example/x?apikey=1")));
            Made.jmh(folder.resolve(build), benchmarks);
            Made.write(
                    folder.resolve(build).resolve("info.txt"),
                    "Built in C:\\Users\\alice\\shop\nand copied to " + folder + "/copy\n");
            Made.write(
                    folder.resolve(build).resolve("whisker.yaml"),
                    "notes: PGPASSWORD=hunter2 /home/alice/run.sh\ntoken: hunter2\ndb: {user: app, password: hunter2}\n");
        }
        return folder;
    }
}
