package whisker.chart;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jfree.data.Range;

/** Paints a layout: its words from the top and the bottom, and its plots in the room between. */
final class Painter {
    private static final double COLUMN_GAP = 18;
    private static final double TITLE_ROOM = 22;
    private static final int LOWEST_WITH_AXIS_TITLE = 260;

    private final Graphics2D canvas;
    private final Layout layout;
    private final Look look;
    private final Palette palette;
    private final double margin;
    private final List<Hotspots.Area> areas = new ArrayList<>();
    private final List<Hotspots.Spot> spots = new ArrayList<>();

    private Painter(Graphics2D canvas, Layout layout, Look look) {
        this.canvas = canvas;
        this.layout = layout;
        this.look = look;
        palette = look.palette();
        margin = look.captioned() ? 24 : 12;
    }

    static Hotspots paint(Graphics2D canvas, Layout layout, Look look) {
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_DEFAULT);
        canvas.setColor(look.palette().paper());
        canvas.fillRect(0, 0, look.width(), look.height());
        Painter painter = new Painter(canvas, layout, look);
        double top = painter.header();
        painter.plots(top, painter.footer());
        return new Hotspots(painter.areas, painter.spots);
    }

    /** Returns where it ends. */
    private double header() {
        Caption caption = layout.caption();
        double y = look.captioned() ? margin - 4 : 2;
        if (look.captioned()) {
            y = write(wrapped(caption.title(), 17, true), y, 17, true, palette.ink());
            y = write(wrapped(caption.subtitle(), 12, false), y + 2, 12, false, palette.muted()) + 10;
        }
        double x = margin;
        for (Caption.Key key : caption.keys()) {
            Font name = Fonts.of(key.name(), 12, true);
            Font detail = Fonts.of(key.detail(), 12, false);
            double nameWidth = Fonts.width(key.name(), name);
            double width = 22 + nameWidth + Fonts.width(key.detail(), detail);
            if (x > margin && x + width > look.width() - margin) {
                x = margin;
                y += 18;
            }
            canvas.setColor(key.colour());
            canvas.fill(new Ellipse2D.Double(x, y + 4, 9, 9));
            text(key.name(), x + 15, y + 13, name, palette.ink());
            text(key.detail(), x + 22 + nameWidth, y + 13, detail, palette.muted());
            x += width + 20;
        }
        return caption.keys().isEmpty() ? y : y + (look.captioned() ? 26 : 20);
    }

    /** Returns where it starts. */
    private double footer() {
        Caption caption = layout.caption();
        if (!look.captioned()) {
            return look.height() - 2;
        }
        List<String> lines =
                wrapped((caption.reading() + " " + caption.footnote().strip()).strip(), 11, false);
        double top = look.height() - margin + 6 - lines.size() * 11 * 1.35;
        write(lines, top, 11, false, palette.muted());
        return top - 8;
    }

    private void plots(double top, double bottom) {
        List<Panel> panels = layout.panels();
        String title =
                look.height() < LOWEST_WITH_AXIS_TITLE ? "" : layout.axis().title();
        double floor = bottom - (title.isEmpty() ? 22 : 38);
        double room =
                floor - top - panels.stream().mapToDouble(Painter::titleRoom).sum();
        double weights = panels.stream().mapToDouble(Panel::weight).sum();
        List<Plots.Scale> ups = panels.stream()
                .map(panel -> Plots.Scale.of(
                        panel.axis(),
                        panel.axis().cover(panel.ys()),
                        Math.max(panel.weight() < weights / 2 ? 2 : 3, (int) (room * panel.weight() / weights / 30))))
                .toList();
        double left = margin
                + 10
                + ups.stream().mapToDouble(Plots.Scale::widestLabel).max().orElse(0);
        int columns = layout.split() ? Math.max(1, layout.caption().keys().size()) : 1;
        double width = (look.width() - margin - 14 - left - (columns - 1) * COLUMN_GAP) / columns;
        Plots.Scale across = across(width);
        double y = top;
        for (int row = 0; row < panels.size(); row++) {
            Panel panel = panels.get(row);
            y += titleRoom(panel);
            text(
                    panel.axis().title(),
                    margin,
                    y - 8,
                    Fonts.of(panel.axis().title(), Plots.TICK_SIZE, false),
                    palette.muted());
            double height = room * panel.weight() / weights;
            for (int column = 0; column < columns; column++) {
                Plots plot = new Plots(across, row == panels.size() - 1, ups.get(row), column == 0, palette);
                int side = column;
                List<Layer> layers = panel.layers().stream()
                        .filter(layer -> columns == 1 || layer.side() == side || layer.side() == Layer.SHARED)
                        .toList();
                Rectangle2D area = new Rectangle2D.Double(left + column * (width + COLUMN_GAP), y, width, height);
                layers.forEach(plot::add);
                plot.draw(canvas, area);
                remember(layers, area, across, ups.get(row));
            }
            y += height;
        }
        Font font = Fonts.of(layout.axis().title(), Plots.TICK_SIZE, false);
        if (title.isEmpty() && !layout.caption().keys().isEmpty()) {
            String along = layout.axis().title() + " →";
            text(
                    along,
                    look.width() - margin - 14 - Fonts.width(along, font),
                    top + TITLE_ROOM - 8,
                    font,
                    palette.muted());
        }
        double middle = (left + look.width() - margin - 14) / 2;
        text(title, middle - Fonts.width(title, font) / 2, floor + 33, font, palette.muted());
    }

    private static double titleRoom(Panel panel) {
        return panel.axis().title().isEmpty() ? 6 : TITLE_ROOM;
    }

    /** The horizontal axis, zoomed, without the ticks whose labels would touch. */
    private Plots.Scale across(double width) {
        Range whole = layout.axis().cover(layout.panels().stream().flatMapToDouble(Panel::xs));
        Range shown = new Range(
                whole.getLowerBound() + look.view().zoom().low() * whole.getLength(),
                whole.getLowerBound() + look.view().zoom().high() * whole.getLength());
        Plots.Scale all = Plots.Scale.of(layout.axis(), shown, Math.max(2, (int) (width / 75)));
        Font font = all.font();
        List<Axis.Tick> kept = new ArrayList<>();
        double free = Double.NEGATIVE_INFINITY;
        for (Axis.Tick tick : all.ticks()) {
            double x = width * (layout.axis().place(tick.value()) - shown.getLowerBound()) / shown.getLength();
            double half = Fonts.width(tick.label(), font) / 2;
            // Zero is the one tick that a reader of changes needs.
            if (tick.label().equals("0") && !kept.isEmpty() && x - half <= free) {
                kept.removeLast();
                free = Double.NEGATIVE_INFINITY;
            }
            if (x - half > free && x + half < width + (layout.split() ? 6 : margin + 12)) {
                kept.add(tick);
                free = x + half + 6;
            }
        }
        return new Plots.Scale(layout.axis(), shown, kept);
    }

    private void remember(List<Layer> layers, Rectangle2D area, Plots.Scale across, Plots.Scale up) {
        Range xs = across.range();
        Range ys = up.range();
        areas.add(new Hotspots.Area(area, xs.getLowerBound(), xs.getUpperBound()));
        for (Layer layer : layers) {
            if (layer instanceof Layer.Hint hint
                    && xs.contains(across.axis().place(hint.x()))
                    && ys.contains(up.axis().place(hint.y()))) {
                spots.add(new Hotspots.Spot(
                        area.getX()
                                + area.getWidth()
                                        * (across.axis().place(hint.x()) - xs.getLowerBound())
                                        / xs.getLength(),
                        area.getMaxY()
                                - area.getHeight() * (up.axis().place(hint.y()) - ys.getLowerBound()) / ys.getLength(),
                        hint.words()));
            }
        }
    }

    private List<String> wrapped(String text, float size, boolean strong) {
        Font font = Fonts.of(text, size, strong);
        List<String> lines = new ArrayList<>(List.of(""));
        // A long name with no spaces may break after any 40 letters.
        Matcher words = Pattern.compile("\\S{1,40}\\s*").matcher(text);
        while (words.find()) {
            String longer = lines.getLast() + words.group();
            if (Fonts.width(longer.strip(), font) <= look.width() - 2 * margin) {
                lines.set(lines.size() - 1, longer);
            } else {
                lines.add(words.group());
            }
        }
        return lines;
    }

    private double write(List<String> lines, double top, float size, boolean strong, Color colour) {
        double y = top;
        for (String line : lines) {
            text(line.strip(), margin, y + size, Fonts.of(line, size, strong), colour);
            y += size * 1.35;
        }
        return y;
    }

    private void text(String text, double x, double baseline, Font font, Color colour) {
        if (!text.isEmpty()) {
            canvas.setFont(font);
            canvas.setColor(colour);
            canvas.drawString(text, (float) x, (float) baseline);
        }
    }
}
