/** hey, the load tool. */
@NullMarked
package whisker.formats.hey;

import org.jspecify.annotations.NullMarked;
