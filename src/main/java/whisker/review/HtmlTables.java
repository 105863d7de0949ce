package whisker.review;

import static j2html.TagCreator.details;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;
import static java.util.Objects.requireNonNullElse;

import j2html.tags.DomContent;
import j2html.tags.specialized.TableTag;
import j2html.tags.specialized.TrTag;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import whisker.audit.Setup;
import whisker.model.Build;
import whisker.model.Fact;
import whisker.model.FileReceipt;
import whisker.model.Span;
import whisker.model.Version;
import whisker.text.Dates;
import whisker.text.Names;
import whisker.text.Quantities;

/** The report's tables of how and from what the builds were measured. */
final class HtmlTables {
    private static final int MOST_FILES = 500;
    private static final int MOST_OPEN_FILES = 12;
    private static final int LONGEST_VALUE = 400;

    private HtmlTables() {}

    static DomContent setups(Review review) {
        List<Map<String, String>> setups =
                review.builds().stream().map(HtmlTables::setup).toList();
        Stream<TrTag> rows = setups.stream()
                .flatMap(setup -> setup.keySet().stream())
                .distinct()
                .map(key -> {
                    List<String> values = setups.stream()
                            .map(setup -> setup.getOrDefault(key, Quantities.UNKNOWN))
                            .toList();
                    return row(Stream.concat(Stream.of(key), values.stream()))
                            .withCondClass(Set.copyOf(values).size() > 1 && !key.equals("Measured"), "differs");
                });
        return each(
                grid(Stream.concat(Stream.of(""), review.builds().stream().map(Build::name)), rows)
                        .withClass("setups"),
                p("Rows that differ are shaded.").withClass("note"));
    }

    static DomContent sources(Review review) {
        return each(
                p("Made by " + Version.text()
                        + ". A hash is the CRC-32C and then the CRC-32 of a file's content after decompression."
                        + " Past 16 MiB, the CRC-32 takes the CRC-32C so far in place of each 64 KiB."),
                each(review.builds().stream().map(HtmlTables::files)));
    }

    private static Map<String, String> setup(Build build) {
        Map<String, String> setup = new LinkedHashMap<>();
        List<Span> spans = new ArrayList<>();
        build.forEachLaunch((_, launch) ->
                Stream.ofNullable(launch.span()).filter(Span::isWallClock).forEach(spans::add));
        spans.stream().reduce(Span::union).ifPresent(span -> setup.put("Measured", Dates.utc(span)));
        setup.put("Runs", Quantities.count(build.info().runs()));
        Map<String, String> facts = new TreeMap<>(build.info().facts());
        for (Fact fact : Fact.values()) {
            Optional.ofNullable(facts.remove(fact.key())).ifPresent(value -> setup.put(fact.label(), value));
        }
        facts.forEach((key, value) -> setup.put(Names.capitalised(key), value));
        setup.putAll(Setup.ofTools(build));
        return setup;
    }

    private static DomContent files(Build build) {
        List<FileReceipt> files = build.files().stream()
                .filter(file -> file.status() != FileReceipt.Status.NOT_A_RESULT)
                .toList();
        Stream<TrTag> rows = files.stream()
                .limit(MOST_FILES)
                .map(file -> row(Stream.of(
                        file.path(),
                        file.status() == FileReceipt.Status.READ
                                ? file.note()
                                : file.status().key().replace('-', ' ') + ": " + file.note(),
                        Quantities.count(file.records()),
                        Quantities.bytes(file.bytes()),
                        requireNonNullElse(file.hash(), ""))));
        return details(
                        summary(Names.printable(build.name()) + ": " + Quantities.count(files.size(), "file")
                                + (files.size() > MOST_FILES
                                        ? ", of which the first " + MOST_FILES + " are listed"
                                        : "")),
                        grid(Stream.of("File", "Read as", "Records", "Size", "Hash"), rows)
                                .withClass("files"))
                .condAttr(files.size() <= MOST_OPEN_FILES, "open", "");
    }

    private static TableTag grid(Stream<String> headers, Stream<TrTag> rows) {
        return table(
                thead(tr(each(headers.map(name -> th(Names.printable(name)))))), tbody(each(rows.map(row -> row))));
    }

    private static TrTag row(Stream<String> cells) {
        return tr(each(cells.map(cell -> td(Names.shorten(Names.printable(cell.replace('\n', ' ')), LONGEST_VALUE)))));
    }
}
