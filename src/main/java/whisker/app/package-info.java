/** The entry point, which wires the front ends together. */
@NullMarked
package whisker.app;

import org.jspecify.annotations.NullMarked;
