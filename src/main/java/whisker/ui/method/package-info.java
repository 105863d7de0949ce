/** The Method screen: can these numbers be defended? */
@NullMarked
package whisker.ui.method;

import org.jspecify.annotations.NullMarked;
