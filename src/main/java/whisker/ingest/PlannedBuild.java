package whisker.ingest;

import java.nio.file.Path;
import java.util.List;
import whisker.formats.SourceFile;
import whisker.model.Progress;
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

    /** Named as its own whisker.yaml says, or else as proposed. Reading the build reports a broken one. */
    static PlannedBuild described(String proposed, Path source, List<FoundFile> files) {
        String stated = statedName(files);
        return new PlannedBuild(stated.isEmpty() ? proposed : stated, source, files);
    }

    /** What the whisker.yaml at the top of these files calls them, or nothing. */
    static String statedName(List<FoundFile> files) {
        String[] name = {""};
        for (FoundFile file : files) {
            if (file.role() == FoundFile.Role.DESCRIPTION && !file.path().contains("/")) {
                SourceFile yaml = file.source(ReadHints.NONE, new Progress());
                yaml.attempt(() ->
                        name[0] = Description.read(yaml).tree().text("name").strip());
                file.content().release();
            }
        }
        return name[0];
    }

    public List<FoundFile> results() {
        return FoundFile.likelyResults(files);
    }

    public PlannedBuild named(String other) {
        return new PlannedBuild(other, source, files, hints);
    }

    public PlannedBuild with(ReadHints others) {
        return new PlannedBuild(name, source, files, others);
    }
}
