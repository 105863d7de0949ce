package whisker.review;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import whisker.model.Build;
import whisker.model.RoundKeys;
import whisker.model.WhiskerException;
import whisker.text.Names;

/**
 * A script or plan that goes into a bundle.
 *
 * @param redacted whether a path or a credential was taken out of its text
 */
public record Attachment(String name, String text, boolean redacted) {
    private static final int LARGEST = 10 << 20;

    /** The plan of any round that the builds came from, and then the user's files. */
    public static List<Attachment> gather(List<Build> stored, List<Path> files) {
        Stream<Path> plans = stored.stream()
                .filter(build -> build.info().facts().containsKey(RoundKeys.ROUND))
                .map(build -> Path.of(build.info().source()))
                .flatMap(source ->
                        Stream.of(source.resolve(RoundKeys.PLAN_FILE), source.resolveSibling(RoundKeys.PLAN_FILE)))
                .filter(Files::isRegularFile);
        Redaction redaction = new Redaction(stored);
        Set<String> names = new HashSet<>();
        return Stream.concat(plans, files.stream())
                .map(file -> file.toAbsolutePath().normalize())
                .distinct()
                .map(file -> {
                    String own = String.valueOf(file.getFileName()).replaceAll("[^\\p{L}\\p{N}._-]+", "-");
                    String name =
                            Names.claimed(own, n -> n + "-" + own, free -> names.add(free.toLowerCase(Locale.ROOT)));
                    String text = read(file);
                    String clean = redaction.text(text);
                    return new Attachment(name, clean, !clean.equals(text));
                })
                .toList();
    }

    /** What the user should know of what was attached, or nothing. */
    public static String note(List<Attachment> attachments) {
        String redacted = attachments.stream()
                .filter(Attachment::redacted)
                .map(Attachment::name)
                .collect(joining(", "));
        return (attachments.isEmpty()
                        ? ""
                        : " Attached: "
                                + attachments.stream().map(Attachment::name).collect(joining(", ")) + ".")
                + (redacted.isEmpty() ? "" : " Paths or credentials were taken out of " + redacted + ".");
    }

    private static String read(Path file) {
        try {
            if (Files.size(file) > LARGEST) {
                throw new WhiskerException("Cannot attach " + file + ": it is above the limit of 10 MB.");
            }
            return Files.readString(file);
        } catch (CharacterCodingException e) {
            throw new WhiskerException(
                    "Cannot attach " + file + ": it is not UTF-8 text, so it cannot be checked for credentials.", e);
        } catch (IOException e) {
            throw new WhiskerException("Cannot attach " + file + ": " + WhiskerException.reason(e) + ".", e);
        }
    }
}
