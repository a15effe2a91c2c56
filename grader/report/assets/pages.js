// Sorting and searching tables, on static and served pages alike.
const collate = new Intl.Collator(undefined, {numeric: true}).compare;
const unaccented = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

// A tab remembers how each page was arranged, where the browser lets it.
function arranged(change) {
  try {
    const now = {...JSON.parse(sessionStorage.getItem(location.pathname)), ...change};
    if (change) sessionStorage.setItem(location.pathname, JSON.stringify(now));
    return now;
  } catch {
    return {};
  }
}

function sort(head, sign) {
  const body = head.closest("table").tBodies[0];
  for (const other of head.parentNode.children) other.ariaSort = null;
  head.ariaSort = sign > 0 ? "ascending" : "descending";
  const rows = [...body.rows].map(row => [row.cells[head.cellIndex].textContent, row]);
  body.append(...rows.sort((a, b) => sign * collate(a[0], b[0])).map(pair => pair[1]));
}

function search() {
  const wanted = unaccented(document.querySelector("#search")?.value.trim() ?? "");
  const section = document.querySelector("#section")?.value;
  for (const row of document.querySelectorAll(".sortable tbody tr")) {
    const fits = unaccented(row.dataset.find ?? row.cells[0].textContent).includes(wanted);
    row.hidden = !fits || Boolean(section && row.dataset.section !== section);
  }
}

document.querySelectorAll(".sortable thead th").forEach((head, at) => {
  const button = document.createElement("button");
  button.append(...head.childNodes);
  head.append(button);
  head.onclick = () => {
    const sign = head.ariaSort === "ascending" ? -1 : 1;
    sort(head, sign);
    arranged({at, sign});
  };
  if (arranged().at === at) sort(head, arranged().sign);
});
for (const field of document.querySelectorAll("#search, #section")) {
  field.value = arranged()[field.id] ?? "";
  field.addEventListener("input", () => {
    arranged({[field.id]: field.value});
    search();
  });
}
search();
onbeforeprint = () => document.querySelectorAll("details").forEach(one => one.open = true);
