package whisker.review;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import whisker.analysis.Study;
import whisker.model.Build;
import whisker.model.Diagnostic;
import whisker.model.Progress;
import whisker.model.Version;
import whisker.model.WhiskerException;
import whisker.report.CsvOut;
import whisker.report.JsonOut;
import whisker.report.OutputFormat;
import whisker.report.Page;
import whisker.report.Report;
import whisker.text.Quantities;

/**
 * What came of working a bundle out again.
 *
 * @param differences each in a sentence; none if the bundle holds
 */
public record Verification(String madeBy, int files, long rows, List<String> differences) implements Report {
    /** Sums that are taken in another order differ in their last digits. */
    private static final double TOLERANCE = 1e-11;

    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final int MOST_SHOWN = 30;
    private static final int MOST_FIGURES_A_ROW = 3;
    /** Another version may word these otherwise and mean the same. */
    private static final Set<String> PROSE = Set.of("explanation");

    /** The builds are the bundle's own, read afresh. */
    public static Verification of(Bundle bundle, Supplier<List<Build>> builds, Progress progress) {
        List<String> differences = new ArrayList<>(bundle.alterations(progress));
        long rows = 0;
        try {
            Map<String, JsonNode> stated = rowsOf(bundle.json(Manifest.RESULTS, JsonNode.class));
            Study study = Study.of(builds.get(), bundle.options(), progress);
            Report results = Review.resultsOf(study);
            if (!agree(bundle.text(Manifest.TABLE), results.text(OutputFormat.CSV))) {
                differences.add(Manifest.TABLE + " is not what the samples give.");
            }
            if (!HtmlReport.states(bundle.text(Manifest.REPORT), study)) {
                differences.add(Manifest.REPORT + " does not give the answer that the samples give.");
            }
            Map<String, JsonNode> found = rowsOf(Manifest.JSON.readTree(results.text(OutputFormat.JSON)));
            rows = found.size();
            found.forEach((name, row) -> {
                JsonNode other = stated.remove(name);
                List<String> figures = new ArrayList<>();
                if (other == null) {
                    figures.add("the bundle's results lack this row");
                } else {
                    compare("", other, row, figures);
                }
                if (!figures.isEmpty()) {
                    differences.add(name + ": "
                            + figures.stream().limit(MOST_FIGURES_A_ROW).collect(joining("; "))
                            + (figures.size() > MOST_FIGURES_A_ROW
                                    ? "; and " + (figures.size() - MOST_FIGURES_A_ROW) + " more."
                                    : "."));
                }
            });
            stated.keySet().forEach(name -> differences.add(name + ": the samples give no such row."));
        } catch (WhiskerException e) {
            differences.add(requireNonNull(e.getMessage()));
        }
        if (!bundle.manifest().seed().equals(Long.toString(Study.SEED))) {
            differences.add("The bundle names the seed " + bundle.manifest().seed() + ", and this Whisker's is "
                    + Study.SEED + ".");
        }
        return new Verification(
                bundle.manifest().madeBy(), bundle.manifest().sha256().size(), rows, differences);
    }

    public boolean holds() {
        return differences.isEmpty();
    }

    @Override
    public void write(Page page) {
        if (holds()) {
            page.heading("The bundle holds.");
            page.paragraph(
                    "All " + Quantities.count(files, "file") + " match their hashes, and the raw samples give the same "
                            + Quantities.count(rows, "row") + ".",
                    "Of the report, the answer was worked out again, and the rest is checked only by its hash.");
            return;
        }
        page.heading("The bundle does not hold: " + Quantities.count(differences.size(), "difference") + ".");
        page.paragraph(differences.stream().limit(MOST_SHOWN).toList());
        page.paragraph(
                differences.size() > MOST_SHOWN ? "--format json lists them all." : "",
                madeBy.equals(Version.text()) ? "" : madeBy + " made it, and this is " + Version.text() + ".");
    }

    @Override
    public void write(JsonOut json) {
        json.flag("holds", holds())
                .text("madeBy", madeBy)
                .count("files", files)
                .count("rows", (double) rows)
                .texts("differences", differences);
    }

    @Override
    public void write(CsvOut csv) {
        csv.row("difference");
        differences.forEach(csv::row);
    }

    @Override
    public List<Diagnostic> diagnostics() {
        return List.of();
    }

    private static Map<String, JsonNode> rowsOf(JsonNode results) {
        Map<String, JsonNode> rows = new LinkedHashMap<>();
        for (JsonNode comparison : results.path("comparisons")) {
            for (JsonNode row : comparison.path("rows")) {
                String name = comparison.path("candidate").asString("") + ", "
                        + Stream.of("tool", "series", "statistic")
                                .map(key -> row.path(key).asString(""))
                                .collect(joining(" "));
                while (rows.containsKey(name)) {
                    name += " (again)";
                }
                rows.put(name, row);
            }
        }
        return rows;
    }

    private static void compare(String key, JsonNode stated, JsonNode found, List<String> figures) {
        if (stated.isObject() && found.isObject()) {
            Stream.concat(found.propertyNames().stream(), stated.propertyNames().stream())
                    .distinct()
                    .filter(inner -> !PROSE.contains(inner))
                    .forEach(inner ->
                            compare((key + " " + inner).strip(), stated.path(inner), found.path(inner), figures));
        } else if ((stated.isNumber() && found.isNumber())
                ? differ(stated.asDouble(), found.asDouble())
                : !stated.equals(found)) {
            figures.add(key + " is stated as " + stated + " and comes out as " + found);
        }
    }

    private static boolean agree(String statedCsv, String foundCsv) {
        String[] stated = statedCsv.split("[,\n]", -1);
        String[] found = foundCsv.split("[,\n]", -1);
        return stated.length == found.length
                && IntStream.range(0, found.length)
                        .allMatch(i -> stated[i].equals(found[i])
                                || (NUMBER.matcher(stated[i]).matches()
                                        && NUMBER.matcher(found[i]).matches()
                                        && !differ(Double.parseDouble(stated[i]), Double.parseDouble(found[i]))));
    }

    private static boolean differ(double stated, double found) {
        return Math.abs(stated - found) > TOLERANCE * Math.abs(found);
    }
}
