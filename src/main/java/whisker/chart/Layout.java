package whisker.chart;

import java.util.List;

/**
 * A chart as shapes and words, ready to be painted.
 *
 * @param split whether each side gets its own column, on shared axes
 */
record Layout(Caption caption, Axis axis, List<Panel> panels, boolean split) {}
