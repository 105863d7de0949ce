/** Each chart, defined once for the screen and for every file type. */
@NullMarked
package whisker.chart;

import org.jspecify.annotations.NullMarked;
