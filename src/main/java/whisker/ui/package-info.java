/** The window. Each screen has a sub-package with a view, and a view-model that imports no control. */
@NullMarked
package whisker.ui;

import org.jspecify.annotations.NullMarked;
