// Sorting and searching tables, and scrolling outputs, on static and served pages alike.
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

// A wide output opens at its first difference, and its pair scrolls along with it.
function showDifferences(place) {
  for (const pair of place.querySelectorAll(".texts")) {
    const outputs = [...pair.querySelectorAll(".output")], widest = Math.max(...outputs.map(one => one.scrollWidth));
    for (const one of outputs) if (widest > one.scrollWidth) one.firstElementChild.style.minWidth = `${widest}px`;
    const first = pair.querySelector("b"), box = first?.closest(".output");
    const beyond = box && first.getBoundingClientRect().left - box.getBoundingClientRect().left - box.clientWidth * 0.8;
    if (beyond > 0) box.scrollLeft += beyond + box.clientWidth * 0.3;
  }
}
const followers = new WeakSet();
document.addEventListener("scroll", ({target}) => {
  if (!target.matches?.(".output") || followers.delete(target)) return;
  for (const other of target.closest(".texts").querySelectorAll(".output")) {
    const before = other.scrollLeft;
    other.scrollLeft = target.scrollLeft;
    if (other.scrollLeft !== before) followers.add(other);
  }
}, true);
document.addEventListener("toggle", ({target}) => showDifferences(target), true);
showDifferences(document);

onbeforeprint = () => document.querySelectorAll("details").forEach(one => one.open = true);
