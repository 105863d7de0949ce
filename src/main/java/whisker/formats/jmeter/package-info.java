/** Apache JMeter. */
@NullMarked
package whisker.formats.jmeter;

import org.jspecify.annotations.NullMarked;
