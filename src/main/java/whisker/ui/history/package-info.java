/** The History screen. */
@NullMarked
package whisker.ui.history;

import org.jspecify.annotations.NullMarked;
