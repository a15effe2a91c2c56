// The marking screen. Every act is a form, and the server answers each with the whole screen.
const find = selector => document.querySelector(selector);
const isTyping = element => element.matches("textarea, select, input:not([type=checkbox])");
const PAUSE_MS = 1000, RENEW_MS = 60_000;
let usesKeys = true, isRedrawing = false, isLeaving = false;
let typedAhead = null;  // the keys that came while a box waited its turn to open
let deafUntil = 0;  // After a failure, keys do nothing until the marker has paused.
let chosen = "";  // the line that a comment or a deduction goes on, as file:number

// Acts wait for one another, so that quick keys keep their order. After a failure the rest are dropped.
let queue = Promise.resolve(true), pending = 0;
function enqueue(act) {
  if (!pending++) queue = Promise.resolve(true);
  queue = queue
    .then(async isWell => isWell && await act() !== false)
    .catch(() => complain("No answer came, so that may not be saved. Check it, and do it again."))
    .then(isWell => {
      if (!isWell) [typedAhead, deafUntil] = [null, performance.now() + PAUSE_MS];
      return isWell;
    })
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
  isRedrawing = true;  // A box that is taken away is left, though its text is only half typed.
  find("main").replaceWith(fresh.querySelector("main"));
  isRedrawing = false;
  find("#composer").isOpen = isOpen;
  choose(chosen);
  find("#panel").scrollTop = top;
  scrollTo(0, scrolled);
  const again = document.getElementById(focused);
  (again && !(isTyping(again) && again.form?.id === saved) ? again : find("main")).focus({preventScroll: true});
}

async function arrive(response, saved) {
  const fresh = await parse(response);
  fresh.querySelector("#refusal a")?.setAttribute("target", "_blank");  // so that what is typed here stays
  if (!fresh.querySelector("#panel")) return complain(...fresh.querySelector("#refusal")?.childNodes ?? ["That was not saved."]);
  if (fresh.querySelector("main").dataset.attempt === find("main").dataset.attempt) {
    redraw(fresh, response.ok ? saved : null);
  } else {
    find("main").replaceWith(fresh.querySelector("main"));
    chosen = "";
    scrollTo(0, 0);
    find("main").focus({preventScroll: true});
  }
  document.title = fresh.title;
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

// After signing in again in another tab, this one's token is out of date.
async function send(address, body) {
  const response = await fetch(address, {method: "POST", body});
  const token = response.status === 400 && (await fetch(location.pathname).then(parse)).querySelector("[name=csrf_token]");
  if (!token) return response;
  body.set("csrf_token", token.value);
  return fetch(address, {method: "POST", body});
}

async function post(body, formId) {
  body.set("seen", find("main").dataset.seen);
  const isWell = await arrive(await send(location.pathname, body), formId);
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
  const response = await send(form.action, new FormData(form));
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
document.addEventListener("focusout", ({target}) => {
  const isNew = target.name === "points" && target.value.trim() && target.value !== target.defaultValue;
  if (isNew && !target.isSaved && !isRedrawing) save(target.form);
});
document.addEventListener("change", ({target}) => {
  if (target.id === "keys") usesKeys = target.checked;
});
document.addEventListener("input", ({target}) => target.isSaved = false);
document.addEventListener("click", event => {
  const {target} = event;
  if (event.detail > 1 && target.closest("button")) return event.preventDefault();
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
  u: () => find("[data-undoes]") ? press("[data-undoes]") : complain("You have done nothing here to undo."),
  c: () => compose(chosen),
  d: () => open(`${itemAtHand()} details`, "input[name=text]"),
  p: () => find(`${itemAtHand()} [name=points]`)?.select(),
  t: () => open("#tests"),
  j: () => step(+1),
  k: () => step(-1),
  Escape: closeComposer,
};
const OPENING_A_BOX = ["c", "d", "p"], SAVING = ["0", "n", "u"];

// Each of these returns whether it took the key.
function inABox({key, shiftKey}, box) {
  if (key === "Escape") box.form?.id === "composer" ? closeComposer() : find("main").focus({preventScroll: true});
  if (key !== "Enter" || shiftKey || !box.form) return false;
  if (!box.form.reportValidity()) return true;
  box.isSaved = true;
  find("main").focus({preventScroll: true});  // So the next key is a shortcut.
  if (box.name !== "points" || box.value.trim()) save(box.form, box.form.querySelector("button"));
  return true;
}

function asAShortcut({key, code, shiftKey}) {
  const name = key.length === 1 ? key.toLowerCase() : key;
  const number = /^[1-9]$/.test(key) ? +key : shiftKey && /^Digit[1-9]$/.test(code) && +code.at(-1) + 9;
  const act = number ? () => press(`[data-key="${number}"]`) : KEYS[name];
  if (!act) return false;
  if (pending && OPENING_A_BOX.includes(name)) {
    typedAhead = [];
    enqueue(() => {
      const keys = typedAhead;
      typedAhead = null;
      act();
      keys.forEach(replay);
    });
  } else if (pending || number || SAVING.includes(name)) {
    enqueue(act);
  } else {
    act();
  }
  return true;
}

function replay(stroke) {
  const box = document.activeElement, {key} = stroke;
  if (typedAhead) return typedAhead.push(stroke);
  if (!isTyping(box)) return asAShortcut(stroke);
  if (inABox(stroke, box)) return;
  if (key === "Tab") box.nextElementSibling?.focus();
  else if (key === "Backspace") document.execCommand("delete");
  else if (key.length === 1 || key === "Enter") document.execCommand("insertText", false, key === "Enter" ? "\n" : key);
}

document.addEventListener("keydown", event => {
  const {target, key, code, shiftKey} = event, stroke = {key, code, shiftKey};
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  let isTaken = false;
  if (typedAhead) isTaken = typedAhead.push(stroke);
  else if (isTyping(target)) isTaken = inABox(stroke, target);
  else if (event.timeStamp < deafUntil) deafUntil = event.timeStamp + PAUSE_MS;
  else if (usesKeys && (!event.repeat || "jk".includes(key))) isTaken = asAShortcut(stroke);
  if (isTaken) event.preventDefault();
});

setInterval(() => document.hidden || pending || fetch(location.pathname).catch(() => {}), RENEW_MS);
