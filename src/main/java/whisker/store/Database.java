package whisker.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import whisker.model.WhiskerException;

/** One SQLite connection that any thread may use, with failures worded for the user. */
final class Database implements AutoCloseable {
    static final String NOT_A_STORE = "is not a Whisker store. Name another file.";

    /** A reader waits only while the last process to leave, or the first after a crash, empties the log. */
    private static final int READER_WAIT_MILLIS = 120_000;

    private static final int WRITER_WAIT_MILLIS = 500;
    private static final Duration WRITER_PATIENCE = Duration.ofMinutes(30);
    private static final int PAGES_FREED_AT_ONCE = 1024;

    /** Makes a value from the current row. */
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final String location;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private volatile boolean writing;

    /** SQLite ends a transaction by itself on a full disk, and other threads must not go on writing outside it. */
    private volatile @Nullable SQLException undoneBy;

    /** With no file, SQLite makes a private one that disappears with the process. */
    Database(@Nullable Path file) {
        this(file, file);
    }

    /** Messages speak of {@code store}, which the file is to become. */
    Database(@Nullable Path file, @Nullable Path store) {
        location = store == null ? "The temporary store, in TMPDIR or else /var/tmp," : "The store " + store;
        NativeSqlite.load();
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(READER_WAIT_MILLIS);
        config.setGetGeneratedKeys(false);
        config.enforceForeignKeys(true);
        try {
            // A URI, so that a ? in the path is not read as the start of options.
            connection = config.createConnection("jdbc:sqlite:" + (file == null ? "" : file.toUri()));
            // SQLite commits by itself outside a transaction. This only stops the driver from trying to after every
            // statement.
            connection.unwrap(SQLiteConnection.class).getConnectionConfig().setAutoCommit(false);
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
        if (undoneBy != null) {
            throw failure(undoneBy);
        }
        try {
            prepare(sql, values).executeUpdate();
        } catch (SQLException e) {
            boolean diskFailed = code(e) == SQLiteErrorCode.SQLITE_FULL || code(e) == SQLiteErrorCode.SQLITE_IOERR;
            undoneBy = writing && diskFailed ? e : null;
            throw failure(sql, e);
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
            throw failure(sql, e);
        }
    }

    long number(String sql, @Nullable Object... values) {
        return query(sql, row -> row.getLong(1), values).getFirst();
    }

    /** Runs statements that need the write lock. While another process has it, {@code waiting} runs twice a second, and may throw. */
    void executeInTurn(String sql, Runnable waiting) {
        long deadline = System.nanoTime() + WRITER_PATIENCE.toNanos();
        waitAtMost(WRITER_WAIT_MILLIS);
        try {
            while (true) {
                try {
                    execute(sql);
                    return;
                } catch (WhiskerException e) {
                    if (code(e.getCause()) != SQLiteErrorCode.SQLITE_BUSY || System.nanoTime() - deadline > 0) {
                        throw e;
                    }
                    waiting.run();
                }
            }
        } finally {
            waitAtMost(READER_WAIT_MILLIS);
        }
    }

    /** Runs queries that all see the store as it was at one moment. Other threads wait. */
    synchronized <T> T snapshot(Supplier<T> queries) {
        update("SAVEPOINT snapshot");
        return ending("RELEASE snapshot", "RELEASE snapshot", queries);
    }

    /** Runs {@code work} as one write transaction, which any exception undoes. */
    <T> T transaction(Runnable waiting, Supplier<T> work) {
        executeInTurn("BEGIN IMMEDIATE", waiting);
        writing = true;
        try {
            return ending("COMMIT", "ROLLBACK", work);
        } finally {
            writing = false;
            undoneBy = null;
        }
    }

    /** Gives free pages and the log's space back to the disk, in steps that need little of it. */
    void shrink() {
        waitAtMost(WRITER_WAIT_MILLIS);
        try {
            for (long free = number("PRAGMA freelist_count"); free > 0; free -= PAGES_FREED_AT_ONCE) {
                execute("PRAGMA incremental_vacuum(" + PAGES_FREED_AT_ONCE + ")");
            }
        } catch (WhiskerException _) {
            // The change itself is safe, and the next one tries again.
        }
        try {
            execute("PRAGMA wal_checkpoint(TRUNCATE)");
        } catch (WhiskerException _) {
            // Likewise: what cannot leave the log yet is read from there.
        }
    }

    /** Copies page by page, so that a damaged store is copied too. */
    synchronized void copyTo(Path target) throws IOException {
        try {
            int result =
                    connection.unwrap(SQLiteConnection.class).getDatabase().backup("main", target.toString(), null);
            if (result != SQLiteErrorCode.SQLITE_OK.code) {
                throw new IOException("the disk is full, or failed ("
                        + SQLiteErrorCode.getErrorCode(result).name() + ")");
            }
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    static boolean isDamage(WhiskerException failure) {
        return code(failure.getCause()) == SQLiteErrorCode.SQLITE_CORRUPT;
    }

    private <T> T ending(String success, String failure, Supplier<T> work) {
        try {
            T result = work.get();
            update(success);
            return result;
        } catch (RuntimeException | Error e) {
            try {
                execute(failure);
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

    private void waitAtMost(int millis) {
        execute("PRAGMA busy_timeout = " + millis);
    }

    private static SQLiteErrorCode code(@Nullable Throwable cause) {
        return cause instanceof SQLException e
                ? SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xff)
                : SQLiteErrorCode.UNKNOWN_ERROR;
    }

    /** The driver closes a statement that has failed. */
    private WhiskerException failure(String sql, SQLException cause) {
        statements.remove(sql);
        return failure(cause);
    }

    private WhiskerException failure(SQLException cause) {
        String problem = switch (code(cause)) {
            case SQLITE_NOTADB -> NOT_A_STORE;
            case SQLITE_CORRUPT ->
                "is damaged, and nothing in it was changed. Builds that still open are intact. Go back to a copy of the file, or start another store.";
            case SQLITE_IOERR ->
                "cannot be read or written: the disk is full, over its quota or failing. Nothing was changed; free some space.";
            case SQLITE_BUSY -> "is being written by another Whisker. Try again when its import has finished.";
            case SQLITE_FULL -> "cannot grow, because the disk is full. Nothing was stored; free some space.";
            case SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PERM ->
                "cannot be opened for writing. Check that it is a file, and that you may write to its folder.";
            default -> "failed: " + cause.getMessage();
        };
        return new WhiskerException(location + " " + problem, cause);
    }
}
