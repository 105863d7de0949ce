/** Summaries and comparisons of builds: intervals, the range rule and verdicts. */
@NullMarked
package whisker.analysis;

import org.jspecify.annotations.NullMarked;
