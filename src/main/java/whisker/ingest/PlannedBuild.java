package whisker.ingest;

import java.nio.file.Path;
import java.util.List;
import whisker.model.ReadHints;

/**
 * A build before it is read.
 *
 * @param source its file or folder
 * @param files with their paths inside the build
 * @param hints what the user said of the files, which goes before anything in whisker.yaml
 */
public record PlannedBuild(String name, Path source, List<FoundFile> files, ReadHints hints) {
    public PlannedBuild(String name, Path source, List<FoundFile> files) {
        this(name, source, files, ReadHints.NONE);
    }

    public List<FoundFile> results() {
        return files.stream().filter(FoundFile::isResult).toList();
    }

    public PlannedBuild named(String other) {
        return new PlannedBuild(other, source, files, hints);
    }

    public PlannedBuild with(ReadHints others) {
        return new PlannedBuild(name, source, files, others);
    }
}
