/** The Compare screen: what changed, the worst first, and why each verdict is what it is. */
@NullMarked
package whisker.ui.compare;

import org.jspecify.annotations.NullMarked;
