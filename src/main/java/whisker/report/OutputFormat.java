package whisker.report;

/** The forms that a report takes. */
public enum OutputFormat {
    TABLE,
    JSON,
    CSV,
    MARKDOWN
}
