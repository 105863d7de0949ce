package whisker.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import whisker.testing.Cli;
import whisker.testing.Made;

class StoreWindowTest extends WindowDriver {
    @Test
    void theWindowNoticesWhatCommandsAddAndRemove() throws TimeoutException {
        Cli.json("import", build("a"), build("b"), "--store", store());
        awaitBuilds("a", "b");
        Cli.run("remove", "a", "--store", store());
        awaitBuilds("b");
    }

    @Test
    void anUnexpectedErrorNamesItsLogAndTheWindowGoesOn() {
        interact(() -> session()
                .jobs()
                .read(
                        "Reading",
                        _ -> {
                            throw new StackOverflowError("in a job");
                        },
                        _ -> {}));
        assertLogged("in a job");
        workbench.report(new IllegalStateException("in a handler"));
        assertLogged("in a handler");
        importAsProposed(build("a"));
        assertThat(buildNames()).containsExactly("a");
    }

    @Test
    void aDamagedBuildIsNamedWhileTheOthersOpen() throws Exception {
        Cli.json("import", build("a"), build("b"), "--store", store());
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + store());
                Statement damage = database.createStatement()) {
            damage.executeUpdate("UPDATE digest SET data = x'00' WHERE build = 1");
        }
        awaitBuilds("a", "b");
        interact(() -> session().show(session().builds().getFirst()));
        settle();
        assertThat(words(".frame")).contains("is damaged in build 'a'").doesNotContain("100 µs");
        interact(() -> session().show(session().builds().getLast()));
        settle();
        assertThat(words(".frame")).contains("100 µs");
    }

    private void assertLogged(String cause) {
        settle();
        String shown = read(() -> session().notices().latest().get().text());
        assertThat(shown).startsWith("Something unexpected went wrong").doesNotContain("\n");
        assertThat(Path.of(shown.replaceAll(".* are in (.*)\\.", "$1")))
                .content()
                .contains(cause, "StoreWindowTest.java");
    }

    private Path build(String name) {
        return Made.pgbench(folder.resolve(name), 1, 0, 1, _ -> 100);
    }

    private void awaitBuilds(String... names) throws TimeoutException {
        WaitForAsyncUtils.waitFor(2, TimeUnit.MINUTES, () -> buildNames().equals(List.of(names)));
        settle();
    }
}
