/** Results as text for people, and as JSON and CSV for programs. */
@NullMarked
package whisker.report;

import org.jspecify.annotations.NullMarked;
