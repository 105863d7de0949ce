package whisker.formats;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import whisker.model.ResultSink;
import whisker.model.Run;
import whisker.model.SampleStream;
import whisker.model.Secrets;
import whisker.model.SeriesId;
import whisker.model.SeriesSpec;

/**
 * What a load tool's sample is a sample of.
 *
 * @param method empty where unknown
 * @param host empty unless the request is named by its URL
 * @param counted false for work that {@code all} leaves out, such as set-up
 */
public record Request(String name, String method, String host, boolean counted) {
    /** A request of a tool that names none. It has no series but {@code all}. */
    public static final Request UNNAMED = new Request("", "", "", true);

    private static final Pattern URL = Pattern.compile("(?i)[a-z][a-z0-9+]{1,9}://(?:[^/?#]*@)?([^/?#]*)([^?#]*)");
    private static final int LONGEST_NAME = 1000;
    private static final int LONGEST_WORD = 200;
    private static final Pattern ID =
            Pattern.compile("(?i)\\d+|(?=.*\\d)[0-9a-f-]{12,}|(?=(?:\\D*\\d){3})[0-9a-z]{20,}");

    /**
     * A name that is a URL becomes its path with ids folded, so that it matches whichever host served it. Credentials
     * and the query are dropped.
     */
    public static Request of(String written, String method, boolean counted) {
        String nameOrUrl = written.length() > LONGEST_NAME ? written.substring(0, LONGEST_NAME) : written;
        Matcher url = URL.matcher(nameOrUrl);
        if (!url.lookingAt()) {
            String name = nameOrUrl.equals(SeriesId.ALL)
                    ? "all (request)"
                    : nameOrUrl.indexOf('?') < 0 && nameOrUrl.indexOf('@') < 0
                            ? nameOrUrl
                            : Secrets.removedFrom(nameOrUrl);
            return new Request(name, method, "", counted);
        }
        String path = Arrays.stream(url.group(2).replaceAll(";[^/]*", "").split("/", -1))
                .map(part -> part.length() > LONGEST_WORD || ID.matcher(part).matches() ? "{id}" : part)
                .collect(joining("/"));
        return new Request(path.isEmpty() ? "/" : path, method, url.group(1), counted);
    }

    /** Gives each request that has a name its series, and adds {@code all}. */
    public static void emit(
            Map<Request, SampleStream> streams,
            Function<String, SeriesSpec> series,
            Function<List<SampleStream>, Run> run,
            ResultSink sink) {
        Map<Request, List<SampleStream>> named = new HashMap<>();
        List<SampleStream> all = new ArrayList<>();
        streams.forEach((request, stream) -> {
            if (request.counted) {
                all.add(stream);
            }
            // Set-up that shares a name with the load is no part of that series either.
            Request asLoad = new Request(request.name, request.method, request.host, true);
            boolean apart = !request.counted && streams.containsKey(asLoad);
            Request key = apart
                    ? new Request(request.name + " (outside the load)", request.method, request.host, false)
                    : request;
            if (!key.name.isEmpty()) {
                named.computeIfAbsent(key, _ -> new ArrayList<>()).add(stream);
            }
        });
        // A host is a setting only where it tells requests apart, since ports change from run to run.
        Map<List<String>, Long> hosts = named.keySet().stream()
                .collect(groupingBy(request -> List.of(request.name, request.method), Collectors.counting()));
        named.forEach((request, members) -> sink.run(
                series.apply(request.name),
                request.settings(hosts.getOrDefault(List.of(request.name, request.method), 0L) > 1),
                run.apply(members)));
        if (!all.isEmpty()) {
            sink.run(series.apply(SeriesId.ALL), run.apply(all));
        }
    }

    /** For {@link Format#signature}: the names of these requests, or one that stands for any if there are none. */
    public static Set<String> signature(Collection<String> names) {
        return names.isEmpty()
                ? Set.of(SeriesId.ALL)
                : names.stream().map(name -> of(name, "", true).name).collect(toSet());
    }

    /** Whether an HTTP status counts as a success, as it does for every load tool unless told otherwise. */
    public static boolean isSuccess(long status) {
        return status >= 200 && status < 400;
    }

    /** What tells it from other requests of the same name. */
    public Map<String, String> settings(boolean withHost) {
        Map<String, String> settings = new HashMap<>(Map.of("method", method, "host", withHost ? host : ""));
        settings.values().removeIf(String::isEmpty);
        return settings;
    }
}
