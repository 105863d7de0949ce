package whisker.model;

/**
 * What a user says of files that cannot say it themselves. Each is empty unless given.
 *
 * @param unit of values whose file names none
 */
public record ReadHints(String unit, String valueColumn, String nameColumn, String timeColumn) {
    public static final ReadHints NONE = new ReadHints("", "", "", "");
}
