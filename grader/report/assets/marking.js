// The marking screen. Every act is a form, and the server answers each with the whole screen.
const find = selector => document.querySelector(selector);
const isTyping = element => element.matches("textarea, select, input:not([type=checkbox])");
let usesKeys = true;
let chosen = "";  // the line that a comment or a deduction goes on, as file:number

// Acts wait for one another, so that quick keys keep their order. After a failure the rest are dropped.
let queue = Promise.resolve(true), pending = 0;
function enqueue(act) {
  if (!pending++) queue = Promise.resolve(true);
  queue = queue
    .then(async isWell => isWell && await act() !== false)
    .catch(() => complain("No answer came, so that may not be saved. Check it, and do it again."))
    .finally(() => pending--);
}
addEventListener("beforeunload", event => (pending || find("#composer")?.elements.text.value) && !isLeaving && event.preventDefault());

function complain(...words) {
  find("#status").className = "notice bad";
  find("#status").replaceChildren(...words);
  find("#said").textContent = find("#status").textContent;
  return false;
}

function choose(place) {
  const line = [...document.querySelectorAll("#code .line")].find(one => one.dataset.place === place);
  find(".chosen")?.classList.remove("chosen");
  line?.classList.add("chosen");
  chosen = line ? place : "";
  const composer = find("#composer");
  composer.querySelector("#where").textContent = line ? `line ${line.dataset.line}` : "the whole program";
  composer.querySelector("#alike")?.toggleAttribute("hidden", Boolean(line));
  if (line && composer.isOpen) line.after(composer);
  else find("#composer-home").append(composer);
  return line;
}

function compose(place) {
  find("#composer").isOpen = true;
  choose(place);
  find("#composer").elements.text.focus();
}

function closeComposer() {
  find("#composer").reset();
  find("#composer").isOpen = false;
  choose("");
  find("main").focus({preventScroll: true});
}

// What is open, typed, scrolled or focused stays so, but for the form that was saved.
function redraw(fresh, saved) {
  const focused = document.activeElement.id, top = find("#panel").scrollTop, {isOpen} = find("#composer");
  for (const old of document.querySelectorAll("main details[id]"))
    fresh.getElementById(old.id)?.toggleAttribute("open", old.open && !(saved && old.dataset.closes === saved));
  for (const old of document.querySelectorAll("main :is(input, textarea)[id]"))
    if (old.value !== old.defaultValue && old.form?.id !== saved && fresh.getElementById(old.id))
      fresh.getElementById(old.id).value = old.value;
  const scrolled = scrollY;
  find("main").replaceWith(fresh.querySelector("main"));
  find("#composer").isOpen = isOpen;
  choose(chosen);
  find("#panel").scrollTop = top;
  scrollTo(0, scrolled);
  const again = document.getElementById(focused);
  (again && !(isTyping(again) && again.form?.id === saved) ? again : find("main")).focus({preventScroll: true});
}

let isLeaving = false;
async function arrive(response, saved) {
  const fresh = await parse(response);
  if (!fresh.querySelector("#panel")) return complain(...fresh.querySelector("#refusal")?.childNodes ?? ["That was not saved."]);
  if (fresh.querySelector("main").dataset.attempt === find("main").dataset.attempt) {
    redraw(fresh, response.ok ? saved : null);
  } else {
    find("main").replaceWith(fresh.querySelector("main"));
    document.title = fresh.title;
    chosen = "";
    scrollTo(0, 0);
    find("main").focus({preventScroll: true});
  }
  find("#keys").checked = usesKeys;
  find("#said").textContent = find("#status").textContent || find("h1").textContent;
  return response.ok;
}

function fieldsOf(form, button) {
  const body = new FormData(form);
  if (button?.name) body.set(button.name, button.value);
  if (["comment", "deduct", "new"].includes(body.get("do"))) body.set("line", chosen);
  if (chosen) body.delete("alike");
  return body;
}

async function post(body, formId) {
  body.set("seen", find("main").dataset.seen);
  const isWell = await arrive(await fetch(location.pathname, {method: "POST", body}), formId);
  if (isWell && body.has("line") && !find("#composer").elements.text.value) {
    find("#composer").isOpen = false;
    choose("");
  }
  return isWell;
}

async function goToTheNext() {
  const composer = find("#composer");
  if (composer.elements.text.value.trim() && !await post(fieldsOf(composer), composer.id)) return false;
  const form = find("#next");
  const response = await fetch(form.action, {method: "POST", body: new FormData(form)});
  if (!response.ok) return arrive(response);
  if (!/\d$/.test(response.url)) {  // Nothing is left, and the overview says so.
    isLeaving = true;
    form.submit();
    return false;
  }
  history.pushState(null, "", response.url);
  return arrive(response);
}
addEventListener("popstate", () => enqueue(async () => arrive(await fetch(location.pathname))));

// A click or a change means the student who was shown when it was made.
function save(form, button) {
  const body = fieldsOf(form, button), {attempt} = find("main").dataset;
  enqueue(() => attempt !== find("main").dataset.attempt || (form.id === "next" ? goToTheNext() : post(body, form.id)));
}
document.addEventListener("submit", event => {
  if (!event.target.closest("main")) return;
  event.preventDefault();
  save(event.target, event.submitter);
});
document.addEventListener("change", ({target}) => {
  if (target.name === "points" && target.value.trim() && target.isConnected) save(target.form);
  if (target.id === "keys") usesKeys = target.checked;
});
document.addEventListener("click", ({target}) => {
  const line = target.closest("#code .line");
  if (line && getSelection().isCollapsed) compose(line.dataset.place);
  if (target.id === "cancel") closeComposer();
});

function press(selector) {
  const button = find(selector);
  return !button || post(fieldsOf(button.form, button), button.form.id);
}

function step(by) {
  const lines = [...document.querySelectorAll("#code .line")];
  const next = lines[lines.findIndex(line => line.dataset.place === chosen) + by];
  if (next) choose(next.dataset.place).scrollIntoView({block: "nearest"});
}

function open(selector, focus) {
  const box = find(selector);
  if (!box) return;
  box.open = Boolean(focus) || !box.open;
  box.scrollIntoView({block: "nearest"});
  if (focus) box.querySelector(focus).focus();
}

const itemAtHand = () => find(".item .unmarked") ? ".item:has(.unmarked)" : ".item";
const KEYS = {
  0: () => press("#full"),
  n: goToTheNext,
  b: () => history.back(),
  u: () => press("[data-undoes]"),
  c: () => compose(chosen),
  d: () => open(`${itemAtHand()} details`, "input[name=text]"),
  p: () => find(`${itemAtHand()} [name=points]`)?.select(),
  t: () => open("#tests"),
  j: () => step(+1),
  k: () => step(-1),
  Escape: closeComposer,
};
document.addEventListener("keydown", event => {
  const {target, key} = event;
  if (isTyping(target)) {
    if (key === "Escape") target.form?.id === "composer" ? closeComposer() : find("main").focus({preventScroll: true});
    if (key !== "Enter" || event.shiftKey || event.isComposing || !target.form) return;
    event.preventDefault();
    if (!target.form.reportValidity()) return;
    find("main").focus({preventScroll: true});  // So the next key is a shortcut. It saves points too.
    if (target.name !== "points") target.form.requestSubmit(target.form.querySelector("button"));
    return;
  }
  if (event.ctrlKey || event.metaKey || event.altKey || !usesKeys) return;
  if (event.repeat && !"jk".includes(key)) return;
  const digit = /^\d$/.test(key) ? +key : 0, shifted = event.shiftKey && !digit && +event.code.match(/^Digit(\d)$/)?.[1];
  const act = digit || shifted ? () => press(`[data-key="${digit || shifted + 9}"]`) : KEYS[key] ?? KEYS[key.toLowerCase()];
  if (!act) return;
  event.preventDefault();
  if (pending || digit || shifted || "0nu".includes(key.toLowerCase())) enqueue(act);
  else act();
});
