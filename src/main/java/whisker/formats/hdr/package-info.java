/** HdrHistogram's interval logs and percentile tables. */
@NullMarked
package whisker.formats.hdr;

import org.jspecify.annotations.NullMarked;
