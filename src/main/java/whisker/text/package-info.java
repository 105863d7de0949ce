/** The wording of numbers, units, ranges and verdicts, so that every surface agrees. */
@NullMarked
package whisker.text;

import org.jspecify.annotations.NullMarked;
