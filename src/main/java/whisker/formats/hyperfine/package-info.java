/** hyperfine, which times commands. */
@NullMarked
package whisker.formats.hyperfine;

import org.jspecify.annotations.NullMarked;
