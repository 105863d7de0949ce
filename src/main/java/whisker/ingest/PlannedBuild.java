package whisker.ingest;

import java.nio.file.Path;
import java.util.List;

/**
 * A build before it is read.
 *
 * @param source its file or folder
 * @param files with their paths inside the build
 */
public record PlannedBuild(String name, Path source, List<FoundFile> files) {
    public List<FoundFile> results() {
        return files.stream().filter(FoundFile::isResult).toList();
    }

    public PlannedBuild named(String other) {
        return new PlannedBuild(other, source, files);
    }
}
