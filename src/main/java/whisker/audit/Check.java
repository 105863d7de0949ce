package whisker.audit;

import java.util.function.Consumer;

/**
 * One question about the method. To add one, write a class with a constant of this and list it in {@link Audit}.
 *
 * @param title the fault, as a heading
 * @param effect what the fault does to the numbers
 * @param chart the key of the kind of chart that shows it, or empty
 */
public record Check(String code, String title, String effect, String remedy, String chart, Consumer<Inquiry> examine) {}
