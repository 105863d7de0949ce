package whisker.review;

import static j2html.TagCreator.a;
import static j2html.TagCreator.article;
import static j2html.TagCreator.body;
import static j2html.TagCreator.each;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.head;
import static j2html.TagCreator.header;
import static j2html.TagCreator.html;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.nav;
import static j2html.TagCreator.p;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static j2html.TagCreator.tag;
import static j2html.TagCreator.title;
import static java.nio.charset.StandardCharsets.UTF_8;

import j2html.tags.DomContent;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import whisker.analysis.Comparison;
import whisker.analysis.Focus;
import whisker.analysis.Headline;
import whisker.analysis.Study;
import whisker.audit.Audit;
import whisker.chart.Fonts;
import whisker.chart.Look;
import whisker.chart.Palette;
import whisker.chart.Svg;
import whisker.chart.View;
import whisker.model.Diagnostic;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.model.Verdict;
import whisker.report.AuditReport;
import whisker.text.Names;
import whisker.text.Quantities;

/** A review as one page that needs nothing else, on a screen or on paper. */
final class HtmlReport {
    private static final int MOST_CHARTED = 12;
    private static final int MOST_NOTES = 40;
    private static final Look LOOK = Look.exported(Palette.LIGHT, Look.Size.DOCUMENT, View.USUAL);
    /** Whatever a name holds, the page can load nothing. */
    private static final String POLICY =
            "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; font-src data:";

    private final Review review;
    private final Study study;
    private final Progress progress;

    HtmlReport(Review review, Progress progress) {
        this.review = review;
        this.progress = progress;
        study = review.study();
    }

    void write(OutputStream out) throws IOException {
        Map<String, DomContent> sections = new LinkedHashMap<>();
        sections.put("Changes", each(study.comparisons().stream().map(this::changes)));
        sections.put("Charts", charts());
        sections.put("Method checks", checks());
        sections.put("Set-ups", HtmlTables.setups(review));
        sections.put("Method", p(review.method()));
        sections.put("Sources", HtmlTables.sources(review));
        String body = body(
                        header(
                                p(Names.printable(study.title())).withClass("kicker"),
                                each(study.comparisons().stream().map(HtmlReport::answer)),
                                each(study.caveats().stream()
                                        .map(caveat -> p(caveat).withClass("caveat"))),
                                nav(each(
                                        sections.keySet().stream().map(name -> a(name).withHref("#" + anchor(name)))))),
                        each(sections.entrySet().stream()
                                .map(part -> section(h2(part.getKey()), part.getValue())
                                        .withId(anchor(part.getKey())))),
                        tag("script").with(rawHtml(resource("report.js"))))
                .render();
        DomContent head = head(
                meta().withCharset("utf-8"),
                meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                meta().attr("http-equiv", "Content-Security-Policy").withContent(POLICY),
                title(Headline.of(study.comparisons().getFirst()).answer()),
                tag("style").with(rawHtml(resource("report.css") + Fonts.embedded(body + "&<>'↑↓"))));
        out.write(
                ("<!DOCTYPE html>\n" + html(head, rawHtml(body)).withLang("en").render() + "\n").getBytes(UTF_8));
    }

    /** Whether a page has a study's answers as its headings. */
    static boolean states(String page, Study study) {
        return study.comparisons().stream()
                .allMatch(comparison ->
                        page.contains(h1(Headline.of(comparison).answer()).render()));
    }

    private static DomContent answer(Comparison comparison) {
        Headline headline = Headline.of(comparison);
        return each(
                h1(headline.answer()),
                p(headline.detail()).withClass("lead"),
                p(each(Arrays.stream(Verdict.values())
                        .filter(verdict -> comparison.count(verdict) > 0)
                        .map(verdict -> span(Names.of(verdict) + " " + Quantities.count(comparison.count(verdict)))
                                .withClasses("chip", verdict.key())))));
    }

    private DomContent changes(Comparison comparison) {
        return each(
                study.comparisons().size() > 1
                        ? h3(Names.printable(comparison.candidate().name()))
                        : each(),
                new ChangesTable(comparison, review.audit()).html());
    }

    private DomContent charts() {
        List<Focus> changed = ChartSet.changed(study);
        List<ChartSet.Item> items = Stream.concat(
                        ChartSet.overviews(study).stream(),
                        changed.stream().limit(MOST_CHARTED).flatMap(focus -> ChartSet.evidenceFor(focus).stream()))
                .toList();
        progress.begin("Drawing the charts", items.size());
        List<DomContent> figures =
                Parallel.map(IntStream.range(0, items.size()).boxed().toList(), number -> {
                    progress.advance(1);
                    ChartSet.Item item = items.get(number);
                    try {
                        return figure(rawHtml(Svg.inline(item.kind().load(item.focus()), LOOK, "chart" + number)));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
        String scope = changed.isEmpty()
                ? "No series changed, so none has a chart of its own."
                : changed.size() > MOST_CHARTED
                        ? "Of the " + Quantities.count(changed.size())
                                + " series that changed or may have, these are the first " + MOST_CHARTED
                                + " in the table."
                        : "Each series that changed or may have, the worst first.";
        return each(p(scope).withClass("note"), each(figures.stream()));
    }

    private DomContent checks() {
        Audit audit = review.audit();
        List<Diagnostic> notes = new AuditReport(audit)
                .ofReading().stream()
                        .filter(note -> note.severity() != Diagnostic.Severity.INFO)
                        .toList();
        return each(
                p(audit.headline()),
                each(audit.findings().stream()
                        .map(finding -> article(
                                        h3(finding.check().title())
                                                .with(span(finding.check().code())
                                                        .withClass("code")),
                                        p(finding.evidence()),
                                        p(finding.check().effect() + " "
                                                        + finding.check().remedy())
                                                .withClass("note"))
                                .withClass("finding"))),
                notes.isEmpty()
                        ? each()
                        : article(
                                        h3(Quantities.count(notes.size(), "warning")
                                                + " from reading and matching the files"),
                                        each(notes.stream().limit(MOST_NOTES).map(note -> p(Names.of(note)))))
                                .withClass("finding"),
                p(audit.unknowns()).withClass("note"),
                p(audit.passes()).withClass("note"));
    }

    private static String anchor(String section) {
        return section.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    private static String resource(String name) throws IOException {
        return IOUtils.resourceToString("/whisker/review/" + name, UTF_8);
    }
}
