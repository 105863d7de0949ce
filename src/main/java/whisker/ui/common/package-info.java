/** The controls and habits that every screen uses. */
@NullMarked
package whisker.ui.common;

import org.jspecify.annotations.NullMarked;
