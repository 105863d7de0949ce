/** Immutable results, the sink that readers write to and the streams that analyses read from. */
@NullMarked
package whisker.model;

import org.jspecify.annotations.NullMarked;
