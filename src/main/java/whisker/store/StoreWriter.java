package whisker.store;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import whisker.model.BuildInfo;

/** The store as one import sees it, while that import holds the write lock. */
public final class StoreWriter {
    private final Database database;
    private final Object finishing = new Object();

    private StoreWriter(Database database) {
        this.database = database;
    }

    /** Does the work inside the caller's transaction, and seals what it wrote. */
    static <T> T change(Database database, Function<StoreWriter, T> work) {
        T result = work.apply(new StoreWriter(database));
        Seal.applyToOpenBuilds(database);
        return result;
    }

    /**
     * Where a build came from.
     *
     * @param name the name proposed for it, before any clash was resolved
     * @param source its file or folder
     * @param shape a hash of its files' paths and sizes, which rules out most stored builds without reading anything
     */
    public record Origin(String name, String source, String shape) {

        /** Whether {@link StoreWriter#find} would look at their contents. */
        public boolean mayRepeat(Origin other) {
            return shape.equals(other.shape) && (name.equals(other.name) || source.equals(other.source));
        }
    }

    /** Finds a build that was imported from the same content, under the same name or from the same place. */
    public OptionalLong find(Origin origin, Supplier<String> fingerprint) {
        List<Map.Entry<Long, String>> alike = database.query(
                "SELECT id, fingerprint FROM build WHERE shape = ? AND (proposed_name = ? OR source = ?) ORDER BY id",
                row -> Map.entry(row.getLong(1), row.getString(2)),
                origin.shape(),
                origin.name(),
                origin.source());
        String content = alike.isEmpty() ? "" : fingerprint.get();
        return alike.stream()
                .filter(build -> build.getValue().equals(content))
                .mapToLong(Map.Entry::getKey)
                .findFirst();
    }

    /** Starts a build. If its name is taken it gets a number, since nothing stored is ever replaced. */
    public BuildWriter add(Origin origin) {
        String name = origin.name();
        for (int n = 2; database.number("SELECT count(*) FROM build WHERE name = ?", name) > 0; n++) {
            name = origin.name() + " (" + n + ")";
        }
        long id = database.number(
                "INSERT INTO build (name, proposed_name, source, shape, imported_ms) VALUES (?,?,?,?,?) RETURNING id",
                name,
                origin.name(),
                origin.source(),
                origin.shape(),
                Instant.now().toEpochMilli());
        return new BuildWriter(database, id, finishing);
    }

    public BuildEditor edit(BuildInfo build) {
        return new BuildEditor(database, build);
    }
}
