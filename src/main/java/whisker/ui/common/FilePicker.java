package whisker.ui.common;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks the user for paths. The system's dialogs cannot be driven by a test, so this is where one stands in. */
public interface FilePicker {
    List<Path> folders();

    List<Path> files();

    /** Where to save. The user has agreed to replace whatever is there. */
    Optional<Path> target(String proposedName);

    /** The system's own dialogs, which start where the last one ended. */
    static FilePicker of(Window owner, Property<String> lastFolder) {
        return new FilePicker() {
            @Override
            public List<Path> folders() {
                DirectoryChooser chooser = new DirectoryChooser();
                chooser.setTitle("Open a result folder");
                chooser.setInitialDirectory(start());
                return picked(Stream.ofNullable(chooser.showDialog(owner)));
            }

            @Override
            public List<Path> files() {
                return picked(
                        requireNonNullElse(chooser("Open result files").showOpenMultipleDialog(owner), List.<File>of())
                                .stream());
            }

            @Override
            public Optional<Path> target(String proposedName) {
                FileChooser chooser = chooser("Export");
                chooser.setInitialFileName(proposedName);
                return picked(Stream.ofNullable(chooser.showSaveDialog(owner))).stream()
                        .findFirst();
            }

            private FileChooser chooser(String title) {
                FileChooser chooser = new FileChooser();
                chooser.setTitle(title);
                chooser.setInitialDirectory(start());
                return chooser;
            }

            private @Nullable File start() {
                File folder = new File(lastFolder.getValue());
                return folder.isDirectory() ? folder : null;
            }

            private List<Path> picked(Stream<File> files) {
                List<Path> paths = files.map(File::toPath).toList();
                paths.stream()
                        .findFirst()
                        .map(Path::getParent)
                        .ifPresent(folder -> lastFolder.setValue(folder.toString()));
                return paths;
            }
        };
    }
}
