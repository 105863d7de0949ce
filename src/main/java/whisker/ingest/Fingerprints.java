package whisker.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import whisker.model.ContentHash;
import whisker.model.FileReceipt;
import whisker.model.NaturalOrder;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.ReadHints;

/** Hashes a build's files, each at most once, to know copies among them and to know the build again. */
final class Fingerprints {
    private final List<FoundFile> files;
    private final ReadHints hints;
    private final Progress progress;
    private final Map<String, String> hashes = new ConcurrentHashMap<>();

    Fingerprints(List<FoundFile> files, ReadHints hints, Progress progress) {
        this.files = files;
        this.hints = hints;
        this.progress = progress;
    }

    /** Needs no reading. */
    String ofSizes() {
        return digest(file -> Long.toString(file.content().size()));
    }

    String ofContent() {
        Parallel.forEach(files, this::hash);
        return digest(this::hash);
    }

    /** Takes the hashes that reading the files gave. */
    void learn(List<FileReceipt> receipts) {
        for (FileReceipt receipt : receipts) {
            if (receipt.hash() != null) {
                hashes.put(receipt.path(), receipt.hash());
            }
        }
    }

    /** Maps each copy's path to its original's. A copy would pass for a repeat that agrees perfectly. */
    Map<String, String> copies() {
        Set<String> inTrees = Places.ofTrees(files).keySet();
        List<FoundFile> candidates = files.stream()
                .filter(file -> !file.signature().isEmpty() && !inTrees.contains(file.path()))
                .toList();
        Map<Integer, Long> starts = candidates.stream().collect(groupingBy(FoundFile::headHash, Collectors.counting()));
        List<FoundFile> alike = candidates.stream()
                .filter(file -> starts.getOrDefault(file.headHash(), 0L) > 1)
                .toList();
        Parallel.forEach(alike, this::hash);
        Map<String, String> originals = new HashMap<>();
        Map<String, String> copies = new HashMap<>();
        for (FoundFile file : alike.stream()
                .sorted(comparing(FoundFile::path, NaturalOrder.TEXT))
                .toList()) {
            String original = originals.putIfAbsent(hash(file), file.path());
            if (original != null) {
                copies.put(file.path(), original);
            }
        }
        return copies;
    }

    private String hash(FoundFile file) {
        String hash = hashes.get(file.path());
        if (hash == null) {
            try {
                hash = file.source(ReadHints.NONE, progress).hash();
            } catch (IOException _) {
                // Reading it for its results puts the cause on the receipt.
                hash = "unreadable " + file.path();
            }
            hashes.put(file.path(), hash);
        }
        return hash;
    }

    private String digest(Function<FoundFile, String> property) {
        String listing = files.stream()
                .map(file -> file.path() + "\0" + property.apply(file))
                .sorted()
                .collect(joining("\0"));
        String given = String.join("\0", hints.unit(), hints.valueColumn(), hints.nameColumn(), hints.timeColumn());
        return ContentHash.of((listing + "\0" + given).getBytes(UTF_8));
    }
}
