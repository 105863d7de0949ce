/** The CI gate: limits, and the rules that turn a comparison into a pass or a failure. */
@NullMarked
package whisker.gate;

import org.jspecify.annotations.NullMarked;
