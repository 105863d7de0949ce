package whisker.model;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What became of one file of an import.
 *
 * @param note the format that it was read as, or the reason that it was not
 * @param hash {@link ContentHash} of the content after decompression, for a file that was read to its end
 * @param records lines or entries read
 * @param rejected lines or entries that could not be read
 */
public record FileReceipt(
        String path,
        Status status,
        String note,
        long bytes,
        @Nullable String hash,
        long records,
        long rejected) {

    /** The file that marks a folder as one of Whisker's own bundles. */
    public static final String BUNDLE_MANIFEST = "whisker-bundle.json";

    public enum Status {
        READ,
        PARTLY_READ,
        DUPLICATE,
        UNREADABLE,
        NOT_A_RESULT;

        public String key() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
