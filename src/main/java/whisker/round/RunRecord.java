package whisker.round;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import whisker.model.RoundKeys;
import whisker.model.SeriesId;

/**
 * What happened in one run.
 *
 * @param before how busy the machine was just before it
 * @param binary the binary's hash after it, or empty
 * @param failure why it gets no time, or empty
 */
record RunRecord(Plan.Turn turn, Busyness before, Launcher.Ending ending, String binary, String failure) {
    /** Its entry in whisker.yaml. */
    Map<String, Object> entry() {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("start", time(ending.start()));
        entry.put("end", time(ending.start().plus(ending.wallTime())));
        if (ending.exit() >= 0) {
            // An import takes any 'exit' but 0 for a run that did not finish.
            entry.put(failure.isEmpty() && ending.exit() != 0 ? "allowed-exit" : "exit", ending.exit());
        }
        entry.put("check", !failure.isEmpty() ? "failed" : turn.build().checksOutput() ? "passed" : "");
        entry.put(RoundKeys.FAILURE, failure);
        entry.put(RoundKeys.BINARY, binary);
        entry.put(RoundKeys.LOAD, Double.isNaN(before.load()) ? "" : Math.round(before.load() * 1000) / 1000.0);
        entry.put(RoundKeys.DISK, Double.isNaN(before.disk()) ? "" : Math.round(before.disk()));
        entry.values().removeIf(""::equals);
        return entry;
    }

    /** A script's summary of one operation. Its run's number keeps two failures from passing for copies of one file. */
    String wallTimeTable() {
        String figures = failure.isEmpty()
                ? BigDecimal.valueOf(ending.wallTime().toNanos(), 9).toPlainString() + ",1,0"
                : "0,1,1";
        return "name,run,mean_s,count,failed\n" + SeriesId.WALL_TIME + "," + turn.number() + "," + figures + "\n";
    }

    private static String time(Instant instant) {
        return instant.truncatedTo(ChronoUnit.MILLIS).toString();
    }
}
