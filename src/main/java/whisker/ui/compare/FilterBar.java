package whisker.ui.compare;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import whisker.model.Verdict;
import whisker.text.Names;
import whisker.text.Quantities;
import whisker.ui.common.Cells;
import whisker.ui.common.Widgets;
import whisker.ui.session.Changes;

/** The counts of verdicts, each a filter, and the other filters beside them. */
final class FilterBar extends HBox {
    private final CompareModel model;
    private final FlowPane chips = new FlowPane(6, 6);
    private final MenuButton tools = menu("Tool", "tools");
    private final MenuButton statistics = menu("Statistic", "statistics");
    private final MenuButton arrangement = menu("Arrange", "arrange");
    private final TextField search;

    FilterBar(CompareModel model) {
        this.model = model;
        getStyleClass().add("filter-bar");
        search = Widgets.search("Filter rows", model.text());
        search.setId("filter");
        search.setPrefWidth(170);

        chips.setAlignment(Pos.CENTER_LEFT);
        getChildren().addAll(Widgets.filling(chips), tools, statistics, arrangement, Widgets.rigid(search));
        Changes.onAny(
                () -> model.outline().get().ifPresent(this::fillMenus),
                model.outline(),
                model.tools(),
                model.statistics(),
                model.grouping(),
                model.order());
        model.outline()
                .subscribe(outline -> outline.ifPresent(own -> {
                    fillMenus(own);
                    chips.getChildren()
                            .setAll(Stream.concat(own.counts().keySet().stream(), model.verdicts().get().stream())
                                    .distinct()
                                    .sorted()
                                    .map(verdict -> chip(verdict, own.counts().getOrDefault(verdict, 0L)))
                                    .toList());
                }));
        model.verdicts()
                .addListener((_, _, wanted) -> chips.getChildren()
                        .forEach(chip -> ((ToggleButton) chip).setSelected(wanted.contains(chip.getUserData()))));
    }

    void focusSearch() {
        search.requestFocus();
    }

    private Node chip(Verdict verdict, long count) {
        ToggleButton chip =
                new ToggleButton(Names.of(verdict) + "  " + Quantities.count(count), new FontIcon(Cells.icon(verdict)));
        chip.setId("chip-" + verdict.key());
        chip.setUserData(verdict);
        chip.setSelected(model.verdicts().get().contains(verdict));
        chip.setOnAction(_ -> flip(model.verdicts(), verdict));
        return Widgets.styled(chip, "chip", verdict.key());
    }

    private void fillMenus(Outline outline) {
        fill(tools, "Tool", outline.tools(), model.tools());
        fill(statistics, "Statistic", outline.statistics(), model.statistics());
        List<MenuItem> items = new ArrayList<>();
        for (Filter.Order order : Filter.Order.values()) {
            items.add(checked(
                    order.title(),
                    model.order().get() == order,
                    () -> model.order().set(order)));
        }
        items.add(new SeparatorMenuItem());
        String grouping = outline.groupings().contains(model.grouping().get())
                ? model.grouping().get()
                : "";
        items.add(
                checked("No groups", grouping.isEmpty(), () -> model.grouping().set("")));
        outline.groupings()
                .forEach(by -> items.add(checked(
                        "Group by " + by,
                        by.equals(grouping),
                        () -> model.grouping().set(by))));
        arrangement.getItems().setAll(items);
    }

    private static void fill(MenuButton menu, String name, List<String> present, Property<Set<String>> chosen) {
        Set<String> now = chosen.getValue();
        List<String> choices =
                Stream.concat(present.stream(), now.stream()).distinct().toList();
        menu.getItems()
                .setAll(choices.stream()
                        .map(choice -> checked(choice, now.contains(choice), () -> flip(chosen, choice)))
                        .toList());
        menu.setText(now.isEmpty() ? name : now.size() == 1 ? now.iterator().next() : name + " (" + now.size() + ")");
        menu.pseudoClassStateChanged(PseudoClass.getPseudoClass("narrowing"), !now.isEmpty());
        menu.setVisible(choices.size() > 1);
        menu.setManaged(choices.size() > 1);
    }

    private static MenuItem checked(String text, boolean checked, Runnable action) {
        CheckMenuItem item = new CheckMenuItem(Names.printable(text));
        item.setMnemonicParsing(false);
        item.setSelected(checked);
        item.setOnAction(_ -> action.run());
        return item;
    }

    private static <T> void flip(Property<Set<T>> chosen, T item) {
        Set<T> next = new HashSet<>(chosen.getValue());
        if (!next.remove(item)) {
            next.add(item);
        }
        chosen.setValue(next);
    }

    private static MenuButton menu(String name, String id) {
        MenuButton menu = Widgets.styled(Widgets.rigid(new MenuButton(name)), Styles.FLAT);
        menu.setId(id);
        menu.setAccessibleText(name);
        return menu;
    }
}
