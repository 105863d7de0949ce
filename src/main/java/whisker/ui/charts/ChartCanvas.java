package whisker.ui.charts;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import whisker.chart.Hotspots;
import whisker.text.Names;
import whisker.ui.common.Widgets;

/** The drawn chart, with a crosshair on the nearest point. Dragging zooms, or on a chart over time picks what counts. */
final class ChartCanvas extends Pane {
    private static final double SHORTEST_DRAG = 8;

    private final ChartModel model;
    private final Line upright = Widgets.styled(new Line(), "crosshair");
    private final Line level = Widgets.styled(new Line(), "crosshair");
    private final Circle ring = Widgets.styled(new Circle(5), "crosshair-ring");
    private final Label reading = Widgets.label("", "reading");
    private final Group crosshair = new Group(upright, level, ring, reading);
    private final Rectangle dragged = Widgets.styled(new Rectangle(), "dragged");
    private Optional<Hotspots.Area> pressedIn = Optional.empty();
    private double pressedAt;
    private int keyed = -1;

    ChartCanvas(ChartModel model) {
        this.model = model;
        setId("chart");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        ImageView picture = new ImageView();
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        crosshair.setMouseTransparent(true);
        crosshair.setManaged(false);
        getChildren().addAll(picture, dragged, crosshair);
        model.drawn().subscribe(drawn -> {
            picture.setImage(drawn.map(ChartModel.Drawn::image).orElse(null));
            picture.setFitWidth(drawn.map(ChartModel.Drawn::width).orElse(0));
            picture.setFitHeight(drawn.map(ChartModel.Drawn::height).orElse(0));
            setAccessibleText(model.loaded()
                    .get()
                    .map(own -> own.kind().title() + " of " + Names.brief(own.series()))
                    .orElse("Chart"));
            crosshair.setVisible(false);
            keyed = -1;
        });
        ObservableValue<Number> scale = sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::outputScaleXProperty)
                .orElse(1);
        Runnable resized =
                () -> model.resize(getWidth(), getHeight(), scale.getValue().doubleValue());
        layoutBoundsProperty().addListener((_, _, _) -> resized.run());
        scale.addListener((_, _, _) -> resized.run());
        setOnMouseMoved(mouse -> point(hotspots().flatMap(all -> all.nearest(mouse.getX(), mouse.getY()))));
        setOnMouseExited(_ -> crosshair.setVisible(false));
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnScroll(wheel -> areaAt(wheel.getX(), wheel.getY())
                .ifPresent(area -> zoomAround(area.share(wheel.getX()), Math.pow(0.995, wheel.getDeltaY()))));
        setOnKeyPressed(this::key);
    }

    private Optional<Hotspots> hotspots() {
        return model.drawn().get().map(ChartModel.Drawn::hotspots);
    }

    private Optional<Hotspots.Area> areaAt(double x, double y) {
        return hotspots().flatMap(all -> all.areaAt(x, y));
    }

    private void point(Optional<Hotspots.Spot> found) {
        crosshair.setVisible(found.isPresent());
        found.ifPresent(spot -> {
            Hotspots.Area area = areaAt(spot.x(), spot.y())
                    .orElseGet(() -> hotspots().orElseThrow().areas().getFirst());
            place(
                    upright,
                    spot.x(),
                    area.bounds().getMinY(),
                    spot.x(),
                    area.bounds().getMaxY());
            place(level, area.bounds().getMinX(), spot.y(), area.bounds().getMaxX(), spot.y());
            ring.setCenterX(spot.x());
            ring.setCenterY(spot.y());
            reading.setText(spot.text());
            reading.applyCss();
            reading.autosize();
            double x = spot.x() + 12 + reading.getWidth() > getWidth()
                    ? spot.x() - 12 - reading.getWidth()
                    : spot.x() + 12;
            reading.relocate(
                    Math.max(0, x),
                    Math.max(0, Math.min(getHeight() - reading.getHeight(), spot.y() - reading.getHeight() - 8)));
        });
    }

    private static void place(Line line, double fromX, double fromY, double toX, double toY) {
        line.setStartX(fromX);
        line.setStartY(fromY);
        line.setEndX(toX);
        line.setEndY(toY);
    }

    private void press(MouseEvent mouse) {
        requestFocus();
        pressedIn = mouse.isPrimaryButtonDown() ? areaAt(mouse.getX(), mouse.getY()) : Optional.empty();
        pressedAt = mouse.getX();
        if (mouse.getClickCount() == 2) {
            model.resetZoom();
        }
    }

    private void drag(MouseEvent mouse) {
        pressedIn.ifPresent(area -> {
            double x = Math.clamp(
                    mouse.getX(), area.bounds().getMinX(), area.bounds().getMaxX());
            crosshair.setVisible(false);
            dragged.setX(Math.min(x, pressedAt));
            dragged.setWidth(Math.abs(x - pressedAt));
            dragged.setY(area.bounds().getMinY());
            dragged.setHeight(area.bounds().getHeight());
        });
    }

    private void release(MouseEvent mouse) {
        double from = Math.min(pressedAt, mouse.getX());
        double to = Math.max(pressedAt, mouse.getX());
        dragged.setWidth(0);
        dragged.setHeight(0);
        pressedIn.filter(_ -> to - from >= SHORTEST_DRAG).ifPresent(area -> {
            if (model.loaded().get().filter(chart -> chart.runLength() > 0).isPresent()) {
                model.keep(area.place(from), area.place(to));
            } else {
                model.zoomTo(area.share(from), area.share(to));
            }
        });
    }

    private void zoomAround(double share, double factor) {
        model.zoomTo(share - share * factor, share + (1 - share) * factor);
    }

    private void key(KeyEvent key) {
        List<Hotspots.Spot> spots = hotspots().map(Hotspots::spots).orElse(List.of());
        switch (key.getCode()) {
            case PLUS, ADD, EQUALS -> zoomAround(0.5, 0.7);
            case MINUS, SUBTRACT -> zoomAround(0.5, 1 / 0.7);
            case DIGIT0, NUMPAD0, ESCAPE -> model.resetZoom();
            case LEFT, RIGHT -> {
                keyed = Math.clamp(
                        keyed + (key.getCode() == KeyCode.LEFT ? -1L : 1L), 0, Math.max(0, spots.size() - 1));
                point(spots.stream().skip(keyed).findFirst());
                setAccessibleText(reading.getText());
            }
            default -> {
                return;
            }
        }
        key.consume();
    }
}
