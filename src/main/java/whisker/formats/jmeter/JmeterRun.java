package whisker.formats.jmeter;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import whisker.formats.Clock;
import whisker.formats.Request;
import whisker.formats.Streams;
import whisker.formats.ToolRun;
import whisker.model.SampleSink;
import whisker.model.SampleStream;
import whisker.model.Unit;

/** Turns the samples of one JMeter run, from any number of threads, into series. */
final class JmeterRun {
    static final String TOOL = "jmeter";
    static final String TRANSACTION_MESSAGE = "Number of samples in transaction";
    private static final Pattern NUMBERED = Pattern.compile("(?s)(.+)(-\\d{1,3})");
    private static final Pattern NUMBERS = Pattern.compile("(?<=.)(?:-\\d{1,3}){1,5}$");

    /** What a row is. Only requests count towards {@code all}. */
    enum Kind {
        REQUEST,
        TRANSACTION,
        SUB_RESULT
    }

    /** The stream that a row goes to. */
    record Label(Request request, Kind kind) {
        /** A redirect or a resource is named after its request, with a number that must survive the folding of URLs. */
        static Label of(String text, Kind kind) {
            Matcher numbers = NUMBERS.matcher(text);
            if (!text.contains("/") || !numbers.find()) {
                return new Label(Request.of(text, "", true), kind);
            }
            Request parent = Request.of(text.substring(0, numbers.start()), "", true);
            return new Label(new Request(parent.name() + numbers.group(), "", parent.host(), true), kind);
        }

        /** The request that this would be a sub-result of, going by its name. */
        @Nullable
        Label parent() {
            Matcher numbered = NUMBERED.matcher(request.name());
            return kind == Kind.REQUEST && numbered.matches()
                    ? new Label(new Request(numbered.group(1), "", request.host(), true), kind)
                    : null;
        }
    }

    final Streams<Label> streams;
    final Load load = new Load();

    JmeterRun(SampleSink sink) {
        streams = new Streams<>(sink, Unit.MS);
    }

    /** {@code isSubResult} tells which of the labels that were taken for requests turned out not to be. */
    void emit(ToolRun run, Predicate<Label> isSubResult, boolean hasClock) {
        Map<Request, SampleStream> requests = new HashMap<>();
        Set<String> plain = streams.byKey().keySet().stream()
                .filter(label -> label.kind == Kind.REQUEST)
                .map(label -> label.request.name())
                .collect(toSet());
        streams.byKey().forEach((label, stream) -> {
            String name = label.request.name();
            String apart = label.kind == Kind.REQUEST || !plain.contains(name)
                    ? name
                    : name + (label.kind == Kind.TRANSACTION ? " (transaction)" : " (sub-result)");
            Request request = new Request(
                    apart, "", label.request.host(), label.kind == Kind.REQUEST && !isSubResult.test(label));
            requests.put(
                    requests.containsKey(request)
                            ? new Request(name + " (nested)", "", request.host(), false)
                            : request,
                    stream);
        });
        if (hasClock) {
            run.during(streams.span(), load.activity());
        } else if (!requests.isEmpty()) {
            Clock.reportUnusable(run);
        }
        run.requests(requests, Unit.MS, 1);
    }
}
