package whisker.formats.k6;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whisker.model.SampleWriter;

/** One of k6's measurements, with the tags that Whisker uses. A reader fills the same object again for each. */
final class K6Point {
    String metric = "";
    long time;
    double value;
    String name = "";
    String url = "";
    String method = "";
    String group = "";
    String check = "";
    String status = "";
    String expected = "";

    /** Where a request's samples go, once that is known. */
    SampleWriter.@Nullable Track track;

    void clear() {
        track = null;
        metric = name = url = method = group = check = status = expected = "";
        time = -1;
        value = Double.NaN;
    }

    /** Asks for the value only if the tag is one that is used. */
    void tag(String key, Supplier<String> text) {
        switch (key) {
            case "name" -> name = text.get();
            case "url" -> url = text.get();
            case "method" -> method = text.get();
            case "group" -> group = text.get();
            case "check" -> check = text.get();
            case "status" -> status = text.get();
            case "expected_response" -> expected = text.get();
            default -> {}
        }
    }

    String requestName() {
        return name.isEmpty() ? url : name;
    }

    boolean isLoad() {
        return !inGroup("::setup") && !inGroup("::teardown");
    }

    /** A script may expect any status, so the status decides only where that tag was turned off. */
    boolean httpSucceeded() {
        return expected.isEmpty()
                ? status.isEmpty() || status.startsWith("2") || status.startsWith("3")
                : expected.equalsIgnoreCase("true");
    }

    private boolean inGroup(String outer) {
        return group.startsWith(outer) && (group.length() == outer.length() || group.startsWith("::", outer.length()));
    }
}
