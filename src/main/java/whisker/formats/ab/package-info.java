/** ApacheBench. */
@NullMarked
package whisker.formats.ab;

import org.jspecify.annotations.NullMarked;
