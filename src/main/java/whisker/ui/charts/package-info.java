/** The chart of the selected row: its kinds, its crosshair and zoom, the window of time, and its export. */
@NullMarked
package whisker.ui.charts;

import org.jspecify.annotations.NullMarked;
