package whisker.ui.common;

import atlantafx.base.theme.Styles;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.text.TextAlignment;
import javafx.util.Duration;
import org.controlsfx.control.textfield.CustomTextField;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import whisker.chart.Palette;
import whisker.text.Names;

/** Small controls, made the same way everywhere. */
public final class Widgets {
    private Widgets() {}

    public static Label label(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }

    /** Text that wraps, and is never cut short. */
    public static Label paragraph(String text, String... styles) {
        Label label = label(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** A name that shortens from the left, with the whole of it on hover. */
    public static Label name(String shown, String whole, String... styles) {
        Label label = label(Names.printable(shown), styles);
        label.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        label.setMinWidth(0);
        hint(label, whole);
        return label;
    }

    /** The tooltip is made only when the pointer arrives, since tables make thousands of labels. */
    public static void hint(Control control, String text) {
        control.setOnMouseEntered(_ -> {
            if (control.getTooltip() == null && !text.isEmpty()) {
                Tooltip tip = new Tooltip(text);
                tip.setShowDelay(Duration.millis(450));
                tip.setWrapText(true);
                tip.setMaxWidth(640);
                control.setTooltip(tip);
            }
        });
    }

    public static Button button(String text, Runnable action, String... styles) {
        Button button = new Button(text);
        button.setMnemonicParsing(false);
        button.getStyleClass().addAll(styles);
        button.setOnAction(_ -> action.run());
        return rigid(button);
    }

    public static Button button(Ikon icon, String text, Runnable action, String... styles) {
        Button button = button(text, action, styles);
        button.setGraphic(new FontIcon(icon));
        return button;
    }

    /** A button that is only an icon. Its name is its tooltip, and what a screen reader says. */
    public static Button iconButton(Ikon icon, String name, Runnable action) {
        return named(button(icon, "", action, Styles.FLAT, "icon-only"), name);
    }

    public static ToggleButton toggle(Ikon icon, String name, Property<Boolean> state) {
        ToggleButton toggle = new ToggleButton("", new FontIcon(icon));
        toggle.getStyleClass().addAll("icon-only", "quiet");
        toggle.selectedProperty().bindBidirectional(state);
        return named(rigid(toggle), name);
    }

    public static <C extends Control> C named(C control, String name) {
        control.setAccessibleText(name);
        hint(control, name);
        return control;
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(Names.printable(text));
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> action.run());
        return item;
    }

    /** The keys are as in {@code Shortcut+O}. */
    public static MenuItem item(String text, String keys, Runnable action) {
        MenuItem item = item(text, action);
        item.setAccelerator(KeyCombination.keyCombination(keys));
        return item;
    }

    public static CustomTextField search(String prompt, Property<String> text) {
        CustomTextField field = new CustomTextField();
        field.setLeft(new FontIcon(Feather.SEARCH));
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        field.textProperty().bindBidirectional(text);
        field.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                field.clear();
            }
        });
        return field;
    }

    /** A control under its label. */
    public static VBox field(String name, Control control) {
        Label label = label(name, "muted", "small-text");
        label.setLabelFor(control);
        control.setAccessibleText(name);
        control.setMaxWidth(Double.MAX_VALUE);
        return new VBox(3, label, control);
    }

    /** A build's colour. */
    public static Circle dot(int hue, ObservableValue<Boolean> dark) {
        Circle dot = new Circle(4.5);
        dot.fillProperty().bind(dark.map(isDark -> {
            int rgb = (isDark ? Palette.DARK : Palette.LIGHT).hues().get(hue).getRGB();
            return Color.rgb(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255);
        }));
        return dot;
    }

    /** What stands where there is nothing to show. */
    public static VBox empty(Ikon icon, String title, String detail, Node... actions) {
        Label text = paragraph(detail, "muted");
        text.setMaxWidth(480);
        text.setTextAlignment(TextAlignment.CENTER);
        HBox buttons = row(8, actions);
        buttons.setAlignment(Pos.CENTER);
        VBox box = new VBox(8, new FontIcon(icon), label(title, "strong"), text, buttons);
        box.getStyleClass().add("empty-state");
        return box;
    }

    public static HBox row(double gap, Node... children) {
        HBox row = new HBox(gap, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    public static Region spacer() {
        return grown(new Region());
    }

    public static <N extends Node> N grown(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** It takes the width that the rest of its row leaves, and wraps to that width. The rest must be rigid. */
    public static <R extends Region> R filling(R region) {
        region.setMinWidth(0);
        region.setPrefWidth(10_000);
        return region;
    }

    /** It keeps its width when room runs short. */
    public static <R extends Region> R rigid(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static <N extends Node> N styled(N node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    public static <N extends Node> N shownWhen(N node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
        return node;
    }

    /** Whether the node's window is too narrow for what is merely helpful, as a small screen at 200% is. */
    public static ObservableValue<Boolean> isCramped(Node node) {
        return node.sceneProperty()
                .flatMap(Scene::widthProperty)
                .map(width -> width.doubleValue() < 1150)
                .orElse(false);
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    public static void fixHeight(Region region, double height) {
        region.setMinHeight(height);
        region.setPrefHeight(height);
        region.setMaxHeight(height);
    }

    /** Two panes with a divider that is remembered. */
    public static SplitPane split(Orientation direction, Node first, Node second, ObjectProperty<Double> position) {
        SplitPane split = new SplitPane(first, second);
        split.setOrientation(direction);
        split.setDividerPositions(position.get());
        split.addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> position.set(split.getDividerPositions()[0]));
        // A split pane moves its divider while the window is still finding its size.
        split.heightProperty().subscribe(() -> Platform.runLater(() -> split.setDividerPositions(position.get())));
        return split;
    }
}
