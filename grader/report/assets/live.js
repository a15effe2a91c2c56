// What every served page does: it keeps itself up to date, and sends no form twice.
const parse = async response => new DOMParser().parseFromString(await response.text(), "text/html");

// Each element with data-live is fetched again after that many milliseconds, while it keeps it.
const last = new Map();
async function refresh(round) {
  const live = [...document.querySelectorAll("[data-live]")];
  if (!live.length) return;
  await new Promise(done => setTimeout(done, Math.min(5000, live[0].dataset.live * 1.3 ** round)));
  const fresh = document.hidden && round ? null : await fetch(location.href).then(parse, () => null);
  for (const old of live) {
    const now = fresh?.getElementById(old.id);
    if (!now || last.get(old.id) === now.outerHTML || old.contains(document.activeElement)) continue;
    last.set(old.id, now.outerHTML);
    if (!now.dataset.live) delete old.dataset.live;
    old.replaceChildren(...now.childNodes);
    const sorted = old.closest("table")?.querySelector("th[aria-sort]");
    if (sorted) sort(sorted, sorted.ariaSort === "ascending" ? 1 : -1);
    search();
  }
  refresh(round + 1);
}
refresh(0);

const DOUBLE_CLICK_MS = 1000;
const sentAt = new WeakMap();
addEventListener("submit", event => {
  if (event.defaultPrevented) return;
  if (event.timeStamp - sentAt.get(event.target) < DOUBLE_CLICK_MS) event.preventDefault();
  sentAt.set(event.target, event.timeStamp);
});

// A box with data-ticks ticks all the others of that name.
addEventListener("change", ({target}) => {
  if (!target.dataset.ticks) return;
  for (const box of document.getElementsByName(target.dataset.ticks)) box.checked = target.checked;
});
