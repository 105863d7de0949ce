package whisker.formats.pgbench;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import whisker.formats.SourceFile;
import whisker.model.NaturalOrder;

/** Groups log files into runs. Thread 0 writes {@code prefix.pid}, and thread N writes {@code prefix.pid.N}. */
final class ThreadFiles {
    private static final Pattern NUMBERED = Pattern.compile("(.*)\\.\\d{1,4}");
    private static final Pattern ENDS_IN_PID = Pattern.compile(".*\\.\\d+");

    private ThreadFiles() {}

    /**
     * A prefix may itself end in dotted numbers, and copies may be numbered like threads, so the name alone does not
     * decide.
     *
     * @param mayBeLaterThread false for a file whose content shows that it is a first thread's
     * @param isLaterThread true for a file whose content shows that it is not
     */
    static Collection<List<SourceFile>> group(
            List<SourceFile> files, Predicate<SourceFile> mayBeLaterThread, Predicate<SourceFile> isLaterThread) {
        Set<String> paths = files.stream().map(SourceFile::plainPath).collect(toSet());
        Map<String, List<SourceFile>> runs = new TreeMap<>(NaturalOrder.TEXT);
        for (SourceFile file : files.stream()
                .sorted(comparing(SourceFile::plainPath, NaturalOrder.TEXT))
                .toList()) {
            Matcher numbered = NUMBERED.matcher(file.plainPath());
            boolean thread = numbered.matches()
                    && mayBeLaterThread.test(file)
                    && (paths.contains(numbered.group(1))
                            || (isLaterThread.test(file)
                                    && ENDS_IN_PID.matcher(numbered.group(1)).matches()));
            runs.computeIfAbsent(thread ? numbered.group(1) : file.plainPath(), _ -> new ArrayList<>())
                    .add(file);
        }
        return runs.values();
    }
}
