/** Go's benchmark text. */
@NullMarked
package whisker.formats.go;

import org.jspecify.annotations.NullMarked;
