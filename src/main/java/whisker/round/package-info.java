/** Runs the user's benchmark commands by turns, and writes a result folder. Nothing else in Whisker runs anything. */
@NullMarked
package whisker.round;

import org.jspecify.annotations.NullMarked;
