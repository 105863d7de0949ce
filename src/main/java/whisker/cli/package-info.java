/** The command line. It never starts JavaFX. */
@NullMarked
package whisker.cli;

import org.jspecify.annotations.NullMarked;
