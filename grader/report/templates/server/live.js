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

// Sent from here, the chosen files outlast a warning, and the same key outlasts a lost answer.
const upload = document.querySelector("#upload");
upload?.addEventListener("change", event => {
  if (event.target.type !== "file") return;
  upload.elements.key.value = crypto.getRandomValues(new Uint32Array(4)).join("");
  upload.querySelector("#refusal").replaceChildren();
});
upload?.addEventListener("submit", async event => {
  event.preventDefault();
  const place = upload.querySelector("#refusal");
  const response = await fetch(upload.action, {method: "POST", body: new FormData(upload)}).catch(() => null);
  if (response?.redirected) return location.assign(response.url);
  const refusal = response && (await parse(response)).querySelector("#refusal");
  place.replaceChildren(...(refusal?.childNodes ?? [upload.dataset.failed]));
});

// A click on a line of the source starts a comment on it.
const line = document.querySelector("#line");
for (const source of line ? document.querySelectorAll(".source") : [])
  source.addEventListener("click", event => {
    if (!event.target.id || !getSelection().isCollapsed) return;
    line.value = `${source.dataset.file}:${event.target.id.split("-")[1]}`;
    line.closest("details").open = true;
    line.form.elements.comment.focus();
  });
