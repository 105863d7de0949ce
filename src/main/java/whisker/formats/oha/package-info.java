/** oha, the load tool. */
@NullMarked
package whisker.formats.oha;

import org.jspecify.annotations.NullMarked;
