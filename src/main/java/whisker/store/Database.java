package whisker.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import whisker.model.WhiskerException;

/** One SQLite connection that any thread may use, with failures worded for the user. */
final class Database implements AutoCloseable {
    private static final int BUSY_TIMEOUT_MILLIS = 30_000;

    /** Makes a value from the current row. */
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final String location;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    /** With no file, SQLite makes a private one that disappears with the process. */
    Database(@Nullable Path file) {
        location = file == null ? "The temporary store" : "The store " + file;
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_TIMEOUT_MILLIS);
        config.setGetGeneratedKeys(false);
        config.enforceForeignKeys(true);
        try {
            // A URI, so that a ? in the path is not read as the start of options.
            connection = config.createConnection("jdbc:sqlite:" + (file == null ? "" : file.toUri()));
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    String location() {
        return location;
    }

    /** Runs statements that take no values. */
    synchronized void execute(String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    synchronized void update(String sql, @Nullable Object... values) {
        try {
            prepare(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    synchronized <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... values) {
        try (ResultSet rows = prepare(sql, values).executeQuery()) {
            List<T> results = new ArrayList<>();
            while (rows.next()) {
                results.add(reader.read(rows));
            }
            return results;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    long number(String sql, @Nullable Object... values) {
        return query(sql, row -> row.getLong(1), values).getFirst();
    }

    /** Runs {@code work} as one write transaction, which any exception undoes. */
    <T> T transaction(Supplier<T> work) {
        execute("BEGIN IMMEDIATE");
        try {
            T result = work.get();
            execute("COMMIT");
            return result;
        } catch (RuntimeException | Error e) {
            try {
                execute("ROLLBACK");
            } catch (WhiskerException alreadyUndone) {
                e.addSuppressed(alreadyUndone);
            }
            throw e;
        }
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private PreparedStatement prepare(String sql, @Nullable Object[] values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    private WhiskerException failure(SQLException cause) {
        String problem = switch (SQLiteErrorCode.getErrorCode(cause.getErrorCode() & 0xff)) {
            case SQLITE_NOTADB -> "is not a Whisker store. Name another file.";
            case SQLITE_BUSY -> "is being written by another Whisker. Try again when its import has finished.";
            case SQLITE_FULL -> "cannot grow, because the disk is full. Nothing was stored; free some space.";
            case SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PERM ->
                "cannot be opened for writing. Check that it is a file, and that you may write to its folder.";
            default -> "failed: " + cause.getMessage();
        };
        return new WhiskerException(location + " " + problem, cause);
    }
}
