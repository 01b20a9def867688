// The filters live in the address, so that a link can show one team its part.
const selects = [...document.querySelectorAll("select")];
const findings = [...document.querySelectorAll("li[data-cluster]")];

function apply() {
  for (const finding of findings) {
    finding.hidden = selects.some((it) => it.value && finding.dataset[it.name] !== it.value);
  }
  for (const group of document.querySelectorAll("article, details")) {
    group.hidden = !group.querySelector("li:not([hidden])");
  }
  const shown = findings.filter((finding) => !finding.hidden).length;
  for (const output of document.querySelectorAll("output")) {
    output.textContent = `${shown} of ${findings.length} shown`;
  }
}

function read() {
  const chosen = new URLSearchParams(location.hash.slice(1));
  for (const select of selects) {
    const value = chosen.get(select.name) ?? "";
    // A namespace with no finding shows none, not all.
    if (![...select.options].some((option) => option.value === value)) select.add(new Option(value, value));
    select.value = value;
  }
  apply();
}

addEventListener("change", () => {
  location.hash = new URLSearchParams(selects.filter((it) => it.value).map((it) => [it.name, it.value]));
  apply();
});
addEventListener("click", (event) => {
  if (event.target.closest("a")) document.querySelector("#findings").scrollIntoView();
});
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((it) => (it.open = true)));
addEventListener("hashchange", read);
read();
