package whisker.ui.compare;

import org.jspecify.annotations.Nullable;
import whisker.analysis.Row;
import whisker.analysis.RowSet;

/**
 * One line of the table: a row, or the heading of some that fold away under it. A row may have such rows too.
 *
 * @param key the same for the same line in a later arrangement
 * @param rows null for a heading
 * @param row its own worst row, or that of the rows under a heading
 * @param children how many lines fold away under it
 * @param summary of a heading's rows
 */
public record Line(
        String key,
        String label,
        int depth,
        @Nullable RowSet rows,
        Row row,
        int children,
        boolean open,
        String summary) {}
