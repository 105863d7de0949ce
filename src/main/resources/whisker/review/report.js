for (const table of document.querySelectorAll("table.changes")) {
  let next = 0;
  for (const heading of table.tHead.rows[0].cells) {
    const column = next;
    next += heading.colSpan;
    const button = heading.querySelector("[role=button]");
    button?.addEventListener("keydown", event => {
      if (event.key === "Enter" || event.key === " ") {
        event.preventDefault();
        button.click();
      }
    });
    button?.addEventListener("click", () => {
      const sign = heading.ariaSort === "ascending" ? -1 : 1;
      table.querySelectorAll("th").forEach(other => other.removeAttribute("aria-sort"));
      heading.ariaSort = sign > 0 ? "ascending" : "descending";
      const order = (first, second) => {
        const [a, b] = [first.cells[column], second.cells[column]];
        if (!a.dataset.key && !b.dataset.key) {
          return sign * a.textContent.localeCompare(b.textContent, "en", {numeric: true});
        }
        // A cell with no number goes last, whichever way the rest are sorted.
        return !a.dataset.key ? 1 : !b.dataset.key ? -1 : sign * (a.dataset.key - b.dataset.key) || 0;
      };
      table.tBodies[0].append(...[...table.tBodies[0].rows].sort(order));
    });
  }
}
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach(fold => fold.open = true));
