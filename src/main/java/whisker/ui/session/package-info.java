/** What all the screens share: the store, the comparison at hand, the work in the background, and what is remembered. */
@NullMarked
package whisker.ui.session;

import org.jspecify.annotations.NullMarked;
