package whisker.ui.shell;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import whisker.ui.session.Memory;

/** Puts the window where it was, if a screen is still there, and remembers where it goes. */
final class Placement {
    private Placement() {}

    static void restore(Stage stage, Memory memory) {
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        double width = Math.min(1440, room.getWidth());
        double height = Math.min(900, room.getHeight());
        Rectangle2D usual = new Rectangle2D(
                room.getMinX() + (room.getWidth() - width) / 2,
                room.getMinY() + (room.getHeight() - height) / 2,
                width,
                height);
        Rectangle2D left = memory.get("window", Placement::parse, usual);
        Rectangle2D place = Screen.getScreensForRectangle(left).isEmpty() ? usual : left;
        stage.setMinWidth(Math.min(960, width));
        stage.setMinHeight(Math.min(600, height));
        stage.setX(place.getMinX());
        stage.setY(place.getMinY());
        stage.setWidth(place.getWidth());
        stage.setHeight(place.getHeight());
        stage.setMaximized(memory.get("maximized", Boolean::valueOf, false));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, _ -> {
            memory.put("maximized", String.valueOf(stage.isMaximized()));
            if (!stage.isMaximized()) {
                memory.put(
                        "window",
                        Memory.joined(List.of(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight())));
            }
        });
    }

    private static Rectangle2D parse(String text) {
        List<Double> numbers = Memory.split(text).stream().map(Double::valueOf).toList();
        return new Rectangle2D(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3));
    }
}
