/** What leaves Whisker for a reader who does not have it: reports, charts in bulk, raw data, and the cleaning of all three. */
@NullMarked
package whisker.review;

import org.jspecify.annotations.NullMarked;
