package whisker.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Java passes over a compile command for a method that has been renamed, and Whisker just gets slower. */
class OptionFilesTest {
    private static final List<String> METHODS = new ClassFileImporter()
            .importPackages("whisker.formats", "whisker.model", "whisker.stats", "whisker.store").stream()
                    .flatMap(type -> type.getMethods().stream())
                    .map(method -> method.getOwner().getName().replace('.', '/') + "." + method.getName())
                    .toList();

    @ParameterizedTest
    @ValueSource(strings = {"assets/jvm.options", "assets/training.options"})
    void everyCompileCommandNamesAMethod(String file) throws IOException {
        List<String> patterns = Files.readAllLines(Path.of(file)).stream()
                .filter(line -> line.contains(",whisker/"))
                .map(line -> line.substring(line.indexOf(',') + 1))
                .toList();
        assertThat(patterns)
                .isNotEmpty()
                .allMatch(pattern -> METHODS.stream()
                        .anyMatch(Pattern.compile(Pattern.quote(pattern).replace("*", "\\E.*\\Q"))
                                .asMatchPredicate()));
    }
}
