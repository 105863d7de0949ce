package whisker.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.dynatrace.hash4j.hashing.Hashing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import whisker.formats.Format;
import whisker.formats.SourceFile;
import whisker.model.Diagnostic;
import whisker.model.FileReceipt;
import whisker.model.NaturalOrder;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.Series;
import whisker.store.BuildWriter;
import whisker.store.StoreWriter;

/** Reads one planned build into the store, unless the store has it already. */
public final class BuildImport {
    /** The stored build, and whether this import made it. */
    public record Outcome(long buildId, boolean isNew) {}

    private final PlannedBuild plan;
    private final Progress progress;
    private final Map<String, String> hashes = new ConcurrentHashMap<>();

    private BuildImport(PlannedBuild plan, Progress progress) {
        this.plan = plan;
        this.progress = progress;
    }

    public static Outcome run(PlannedBuild plan, StoreWriter store, Progress progress) {
        return new BuildImport(plan, progress).run(store);
    }

    private Outcome run(StoreWriter store) {
        long bytes =
                plan.results().stream().mapToLong(file -> file.content().size()).sum();
        StoreWriter.Origin origin = new StoreWriter.Origin(
                plan.name(),
                plan.source().toString(),
                digest(file -> Long.toString(file.content().size())));
        progress.begin("Checking " + plan.name(), bytes);
        OptionalLong stored = store.find(origin, this::fingerprint);
        if (stored.isPresent()) {
            return new Outcome(stored.getAsLong(), false);
        }
        Map<String, String> copies = copies();
        progress.begin("Reading " + plan.name(), bytes);
        BuildWriter writer = store.add(origin);
        RunCollector sink = new RunCollector(writer);
        List<FileReceipt> receipts = read(copies, sink);
        List<Series> series = SeriesAssembly.assemble(sink.runs(), sink::report);
        if (series.isEmpty()) {
            throw ImportPlan.nothingReadable(plan.name(), reasons(sink.diagnostics(), receipts));
        }
        writer.finish(series, receipts, sink.diagnostics(), fingerprint());
        progress.advance(0);
        return new Outcome(writer.id(), true);
    }

    private List<FileReceipt> read(Map<String, String> copies, RunCollector sink) {
        List<FileReceipt> receipts = new ArrayList<>();
        Map<Format, List<SourceFile>> byFormat = new LinkedHashMap<>();
        for (FoundFile file : plan.files()) {
            String original = copies.get(file.path());
            if (file.format() == null) {
                receipts.add(file.receipt(FileReceipt.Status.NOT_A_RESULT, file.note()));
            } else if (original != null) {
                receipts.add(file.receipt(FileReceipt.Status.DUPLICATE, "the same content as " + original));
                sink.report(Diagnostic.info("duplicate", "This is a copy of " + original + ", so it counts once.")
                        .in(file.path()));
            } else {
                byFormat.computeIfAbsent(file.format(), _ -> new ArrayList<>()).add(source(file));
            }
        }
        Parallel.forEach(
                List.copyOf(byFormat.entrySet()), files -> files.getKey().readAll(files.getValue(), sink));
        byFormat.forEach((format, files) -> files.forEach(file -> {
            FileReceipt receipt = file.receipt(format.name());
            receipts.add(receipt);
            file.diagnostics().forEach(sink::report);
            if (receipt.hash() != null) {
                hashes.put(file.path(), receipt.hash());
            }
        }));
        receipts.sort(comparing(FileReceipt::path, NaturalOrder.TEXT));
        return receipts;
    }

    /** Maps each copy's path to its original's. A copy would pass for a repeat that agrees perfectly. */
    private Map<String, String> copies() {
        Map<String, String> copies = new HashMap<>();
        for (List<FoundFile> alike :
                plan.results().stream().collect(groupingBy(FoundFile::headHash)).values()) {
            if (alike.size() == 1) {
                continue;
            }
            Parallel.forEach(alike, this::hash);
            Map<String, String> originals = new HashMap<>();
            for (FoundFile file : alike) {
                String original = originals.putIfAbsent(hash(file), file.path());
                if (original != null) {
                    copies.put(file.path(), original);
                }
            }
        }
        return copies;
    }

    private String fingerprint() {
        Parallel.forEach(plan.results(), this::hash);
        return digest(this::hash);
    }

    private String hash(FoundFile file) {
        String hash = hashes.get(file.path());
        if (hash == null) {
            try {
                hash = source(file).hash();
            } catch (IOException _) {
                // Reading it for its results puts the cause on the receipt.
                hash = "unreadable " + file.path();
            }
            hashes.put(file.path(), hash);
        }
        return hash;
    }

    private String digest(Function<FoundFile, String> property) {
        String listing = plan.results().stream()
                .map(file -> file.path() + "\0" + property.apply(file))
                .sorted()
                .collect(joining("\0"));
        return Long.toHexString(Hashing.xxh3_64().hashBytesToLong(listing.getBytes(UTF_8)));
    }

    private SourceFile source(FoundFile file) {
        return new SourceFile(file.path(), file.content(), progress);
    }

    private static List<String> reasons(List<Diagnostic> diagnostics, List<FileReceipt> receipts) {
        return Stream.concat(
                        diagnostics.stream().map(d -> d.file() + ": " + d.message()),
                        receipts.stream()
                                .filter(file -> file.status() == FileReceipt.Status.NOT_A_RESULT)
                                .map(file -> file.path() + ": " + file.note() + "."))
                .toList();
    }
}
