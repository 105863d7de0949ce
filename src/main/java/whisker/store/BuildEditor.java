package whisker.store;

import java.util.Map;
import java.util.TreeMap;
import whisker.model.BuildInfo;
import whisker.model.LeftOut;
import whisker.model.WhiskerException;

/** Changes what a user may change of a stored build. Its measurements never change. */
public final class BuildEditor {
    private final Database database;
    private final long id;

    BuildEditor(Database database, long id) {
        this.database = database;
        this.id = id;
    }

    BuildEditor(Database database, BuildInfo build) {
        this(database, build.id());
        if (database.number("SELECT count(*) FROM build WHERE id = ?", id) == 0) {
            throw new WhiskerException("The build '" + build.name() + "' is no longer in the store.");
        }
        // The end of the transaction seals it again.
        database.update("UPDATE build SET edits_seal = NULL WHERE id = ?", id);
    }

    public void rename(String name) {
        if (name.isBlank()) {
            throw new WhiskerException("A build needs a name.");
        }
        if (database.number("SELECT count(*) FROM build WHERE name = ? AND id <> ?", name.strip(), id) > 0) {
            throw new WhiskerException("Another build is called '" + name.strip() + "'. Choose another name.");
        }
        database.update("UPDATE build SET name = ? WHERE id = ?", name.strip(), id);
    }

    /** Sets these facts and keeps the others. A blank value takes a fact away. */
    public void describe(Map<String, String> changes) {
        Map<String, String> facts = new TreeMap<>(database.query(
                        "SELECT facts FROM build WHERE id = ?",
                        row -> JsonColumn.map(row.getString(1), text -> text),
                        id)
                .getFirst());
        facts.putAll(changes);
        facts.values().removeIf(String::isBlank);
        database.update("UPDATE build SET facts = ? WHERE id = ?", JsonColumn.of(facts), id);
    }

    public void leaveOut(LeftOut run) {
        database.update(
                "INSERT OR REPLACE INTO left_out (build, source, fork, series, reason) VALUES (?,?,?,?,?)",
                id,
                run.source(),
                run.fork(),
                run.series(),
                run.reason());
    }

    public void bringBack(LeftOut run) {
        database.update(
                "DELETE FROM left_out WHERE build = ? AND source = ? AND fork = ? AND series = ?",
                id,
                run.source(),
                run.fork(),
                run.series());
    }

    public void remove() {
        database.update("DELETE FROM build WHERE id = ?", id);
    }
}
