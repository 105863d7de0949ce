package whisker;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.Arrays;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whisker.round.Round;

/** Holds the lines that docs/architecture.md draws. */
class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("whisker");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            model     |
            stats     |
            formats   | model
            store     | model
            text      | model
            ingest    | model formats store
            analysis  | model stats text
            audit     | model analysis text
            chart     | model analysis text
            gate      | model analysis text
            round     | model text
            review    | model analysis audit text chart report store
            report    | model analysis audit text ingest formats gate
            workspace | model analysis text ingest store gate chart review
            cli       | model analysis audit text ingest chart report workspace gate round review
            ui        | model analysis audit text ingest formats chart report workspace gate review
            """)
    void aPackageUsesOnlyThoseBelowIt(String name, String allowed) {
        String[] packages = Arrays.stream(
                        (name + " " + requireNonNullElse(allowed, "")).strip().split(" ", -1))
                .map(own -> "whisker." + own + "..")
                .toArray(String[]::new);
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAPackage("whisker." + name + "..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("whisker..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(packages)))
                .check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({
        "javafx.., whisker.ui.. whisker.app..",
        "java.sql.., whisker.store..",
        "org.jfree.., whisker.chart..",
        "picocli.., whisker.cli.."
    })
    void aLibraryStaysInItsHome(String library, String homes) {
        ArchRuleDefinition.noClasses()
                .that()
                .resideOutsideOfPackages(homes.split(" ", -1))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(SOURCE);
    }

    @Test
    void viewModelsTouchNoControl() {
        ArchRuleDefinition.noClasses()
                .that()
                .haveSimpleNameEndingWith("Model")
                .or()
                .resideInAPackage("whisker.ui.session..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene.control..", "javafx.scene.layout..", "org.controlsfx..")
                .check(SOURCE);
    }

    @Test
    void nothingOpensAConnection() {
        ArchRuleDefinition.noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(http\\..*|.*Socket.*|.*Connection)")
                .check(SOURCE);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(SOURCE.stream().map(JavaClass::getPackage).distinct())
                .allMatch(own -> own.isAnnotatedWith(NullMarked.class));
    }

    @Test
    void onlyTheRoundCommandRunsAnything() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideOutsideOfPackage("whisker.round..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class)
                .check(SOURCE);
        ArchRuleDefinition.noClasses()
                .that()
                .resideOutsideOfPackage("whisker.round..")
                .and()
                .doNotHaveSimpleName("RoundCommand")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Round.class)
                .check(SOURCE);
    }
}
