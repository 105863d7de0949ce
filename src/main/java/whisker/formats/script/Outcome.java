package whisker.formats.script;

import java.util.Locale;
import java.util.Set;
import whisker.formats.Numbers;
import whisker.formats.Request;
import whisker.formats.Row;
import whisker.formats.RowCache;

/** Tells from a row's status, success or error columns whether its operation succeeded. For one thread. */
final class Outcome {
    private static final Set<String> GOOD =
            Set.of("ok", "success", "succeeded", "successful", "true", "pass", "passed", "yes");
    private static final Set<String> BAD = Set.of(
            "false",
            "no",
            "ko",
            "fail",
            "failed",
            "failure",
            "error",
            "err",
            "timeout",
            "timed out",
            "exception",
            "aborted");
    private static final Set<String> NO_ERROR =
            Set.of("", "0", "0.0", "false", "no", "none", "null", "nil", "nan", "na", "n/a", "-", "ok");

    private final RowCache<Boolean> verdicts;

    Outcome(Columns columns) {
        int success = columns.grid.find(i -> isSuccess(columns.grid.heading(i)));
        int error = columns.grid.find(i -> isError(columns.grid.heading(i)));
        int status = columns.grid.find(i -> isStatus(columns.grid.heading(i)));
        boolean zeroIsGood = status >= 0
                && columns.grid.heading(status).hasAny(Set.of("exit", "return", "returncode", "rc", "grpc"));
        // A script that says whether each operation succeeded knows better than its status does.
        verdicts = success >= 0
                ? new RowCache<>(
                        row -> GOOD.contains(word(row, success))
                                || (!BAD.contains(word(row, success)) && row.flag(success)),
                        success)
                : new RowCache<>(
                        row -> NO_ERROR.contains(word(row, error))
                                && isGood(word(row, status), zeroIsGood, columns.grid.heading(Math.max(0, status))),
                        error,
                        status);
    }

    static boolean mayBe(Heading heading) {
        return isSuccess(heading) || isError(heading) || isStatus(heading) || heading.is("message", "msg");
    }

    boolean succeeded(Row row) {
        return verdicts.get(row);
    }

    private static boolean isSuccess(Heading heading) {
        return heading.is("success", "ok", "succeeded", "successful", "is success", "passed");
    }

    private static boolean isError(Heading heading) {
        return heading.is("error", "err", "failed", "is error", "error message", "error msg", "exception", "failure");
    }

    private static boolean isStatus(Heading heading) {
        return heading.is(
                "status",
                "status code",
                "code",
                "http status",
                "http code",
                "response code",
                "outcome",
                "result",
                "exit",
                "exit code",
                "exit status",
                "return code",
                "returncode",
                "rc",
                "grpc status");
    }

    /** An HTTP client writes 0 or 000 for a request that got no response. Words that are not known to be bad are not. */
    private static boolean isGood(String status, boolean zeroIsGood, Heading heading) {
        double code = Numbers.orNaN(status.split(" ", 2)[0]);
        if (Double.isNaN(code)) {
            return !BAD.contains(status) && !status.contains("error");
        }
        return heading.is("result") || (zeroIsGood ? code == 0 : Request.isSuccess((long) code));
    }

    private static String word(Row row, int column) {
        return row.text(column).toLowerCase(Locale.ROOT);
    }
}
