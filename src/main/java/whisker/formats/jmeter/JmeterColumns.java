package whisker.formats.jmeter;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.formats.Numbers;
import whisker.formats.Table;

/** Where a JMeter CSV has what Whisker uses. Each is -1 where the file lacks it. */
record JmeterColumns(int time, int elapsed, int label, int code, int message, int thread, int success, int threads) {
    private static final int ALL_THREADS = 12;
    private static final int DEFAULT_WIDTH = 17;

    /** Null for any other table. */
    static @Nullable JmeterColumns of(Table table) {
        if (table.header().isEmpty()) {
            return withoutHeader(table);
        }
        boolean named = table.has("elapsed")
                && Stream.of("timeStamp", "label", "responseCode", "threadName", "allThreads", "success", "Latency")
                                .filter(table::has)
                                .count()
                        >= 3
                && table.has("label");
        return !named
                ? null
                : new JmeterColumns(
                        table.column("timeStamp"),
                        table.column("elapsed"),
                        table.column("label"),
                        table.column("responseCode"),
                        table.column("responseMessage"),
                        table.column("threadName"),
                        table.column("success"),
                        table.column("allThreads"));
    }

    /** Every default layout starts with the same eight columns. Where some were turned off, true and false show the outcome. */
    private static @Nullable JmeterColumns withoutHeader(Table table) {
        int success = IntStream.range(3, Math.min(8, table.width()))
                .filter(column ->
                        most(table, column, cell -> cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false")))
                .findFirst()
                .orElse(-1);
        if (success < 0
                || !most(table, 1, Numbers::isNumber)
                || !most(table, 0, cell -> cell.length() > 9 && Character.isDigit(cell.charAt(0)))) {
            return null;
        }
        boolean usual = success >= 6;
        return new JmeterColumns(
                0,
                1,
                2,
                usual ? 3 : -1,
                usual ? 4 : -1,
                usual ? 5 : -1,
                success,
                success == 7 && table.width() == DEFAULT_WIDTH ? ALL_THREADS : -1);
    }

    private static boolean most(Table table, int column, Predicate<String> test) {
        return table.sample(column).stream().filter(test).count() * 2
                > table.sample().size();
    }
}
