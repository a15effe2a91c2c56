// Handing in and trying. Sent from here, the files outlast a warning, and a key a lost answer.
const upload = document.querySelector("#upload");
const [refusal, trial, busy] = ["#refusal", "#trial", "#busy"].map(id => document.querySelector(id));
const chooser = upload.elements.file;
const COST_MS = 60_000;

function tell(words) {
  const notice = Object.assign(document.createElement("p"), {className: "notice", textContent: words});
  refusal.replaceChildren(notice);
}

function programChanged(event) {
  if (["anyway", "from"].includes(event.target.name)) return;
  upload.elements.key.value = crypto.getRandomValues(new Uint32Array(4)).join("");
  refusal.replaceChildren();
}
upload.addEventListener("input", programChanged);
upload.addEventListener("change", event => event.target.tagName === "TEXTAREA" || programChanged(event));

// A browser will not read a file that has changed since it was chosen.
const canRead = files => Promise.all([...files].map(file => file.arrayBuffer())).then(() => true, () => false);

async function send(isTrial) {
  const body = new FormData(upload), isTyped = body.get("how") === "typed";
  for (const name of [...body.keys()])
    if (isTyped ? name === "file" : name.startsWith("typed:")) body.delete(name);
  if (!isTyped && !await canRead(chooser.files)) {
    chooser.value = "";
    return tell(upload.dataset.changed);
  }
  const response = await fetch(upload.action + (isTrial ? "trials" : ""), {method: "POST", body}).catch(() => null);
  if (response?.redirected) {
    location.assign(response.url);
    return new Promise(done => addEventListener("pageshow", done));  // It is busy until Back returns here.
  }
  const answer = response && await parse(response);
  const place = isTrial && response?.ok ? trial : refusal;
  const said = answer?.getElementById(place.id);
  refusal.replaceChildren();
  if (said) place.replaceChildren(...said.childNodes);
  else tell(upload.dataset.failed);
  if (answer?.getElementById("cost")) document.querySelector("#cost").replaceWith(answer.getElementById("cost"));
  (said ? place : refusal).scrollIntoView({block: "nearest"});
}

upload.addEventListener("submit", async event => {
  event.preventDefault();
  const button = event.submitter, isTrial = button?.id === "try";
  // A trial that waits its turn must not keep a student from handing in.
  const blocked = isTrial ? [button] : upload.querySelectorAll(".actions button");
  for (const one of blocked) one.disabled = true;
  if (isTrial) trial.replaceChildren();
  busy.querySelector("span").textContent = isTrial ? upload.dataset.trying : upload.dataset.sending;
  busy.hidden = false;
  await send(isTrial);
  busy.hidden = true;
  for (const one of blocked) one.disabled = false;
  if (document.activeElement === document.body) button?.focus({preventScroll: true});
});

const hasFiles = event => event.dataTransfer.types.includes("Files");
addEventListener("dragover", event => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  upload.classList.add("dragging");
});
addEventListener("dragleave", () => upload.classList.remove("dragging"));
addEventListener("drop", event => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  upload.classList.remove("dragging");
  upload.querySelector("[name=how][value=files]").click();
  chooser.files = event.dataTransfer.files;
  chooser.dispatchEvent(new Event("change", {bubbles: true}));
  chooser.scrollIntoView({block: "center"});
});

async function refreshCost() {
  if (document.hidden || !document.querySelector("#cost")) return;
  const fresh = (await fetch(`${upload.action}cost`).then(parse, () => null))?.getElementById("cost");
  if (fresh) document.querySelector("#cost").replaceWith(fresh);
}
setInterval(refreshCost, COST_MS);
document.addEventListener("visibilitychange", refreshCost);
