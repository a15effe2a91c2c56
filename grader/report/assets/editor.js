// The boxes that a program is typed in, and the draft that outlasts the page.
const editor = document.querySelector("#editor");
const boxes = () => [...editor.querySelectorAll("textarea")];
const field = name => editor.closest("form").elements[name];
const home = editor.closest("form").getAttribute("action");
const INDENT = "    ";

// Students share computers, so a draft that stays in the browser is encrypted with its owner's key.
// Without https a browser offers no encryption, and the draft then lasts only as long as its tab.
const drafts = {
  place: `draft ${editor.dataset.owner} ${home}`,
  key: crypto.subtle?.importKey(
    "raw", Uint8Array.from(editor.dataset.key.match(/../g), pair => parseInt(pair, 16)),
    "AES-GCM", false, ["encrypt", "decrypt"]),
  async save(draft) {
    const text = JSON.stringify(draft);
    if (!this.key) return sessionStorage.setItem(this.place, text);
    const iv = crypto.getRandomValues(new Uint8Array(12));
    const sealed = await crypto.subtle.encrypt({name: "AES-GCM", iv}, await this.key, new TextEncoder().encode(text));
    localStorage.setItem(this.place, btoa(Array.from([...iv, ...new Uint8Array(sealed)], byte => String.fromCharCode(byte)).join("")));
  },
  async load() {
    if (!this.key) return JSON.parse(sessionStorage.getItem(this.place));
    const bytes = Uint8Array.from(atob(localStorage.getItem(this.place)), letter => letter.charCodeAt(0));
    const text = await crypto.subtle.decrypt({name: "AES-GCM", iv: bytes.slice(0, 12)}, await this.key, bytes.slice(12));
    return JSON.parse(new TextDecoder().decode(text));
  },
};

let isEdited = false, saving = Promise.resolve();
function keepDraft() {
  const files = boxes().map(box => [box.name.slice("typed:".length), box.value]);
  const others = editor.querySelector("#others").textContent;
  const draft = {how: field("how").value, start: field("start").value, files, others, isEdited};
  saving = saving.then(() => drafts.save(draft)).catch(() => {});  // Storage may be off, or full.
}

function show({start, files, others}) {
  field("start").value = start;
  editor.querySelector("#others").textContent = others;
  editor.querySelector("#boxes").replaceChildren(...files.map(([name, text]) => {
    const label = editor.querySelector("template").content.firstElementChild.cloneNode(true);
    label.querySelector("code").textContent = name;
    Object.assign(label.querySelector("textarea"), {name: `typed:${name}`, value: text});
    return label;
  }));
}

async function startFrom(start) {
  if (isEdited && !confirm(editor.dataset.replace)) return;
  const response = await fetch(`${home}starts/${encodeURIComponent(start)}`);
  if (response.redirected) return location.reload();  // The sign-in has ended.
  const usual = field("from").options[0].value;
  if (!response.ok) return start === usual || isEdited ? undefined : startFrom(usual);
  show({start, ...await response.json()});
  isEdited = false;
  field("from").value = start;
  editor.dispatchEvent(new Event("change", {bubbles: true}));
}

function showHow(how) {
  field("how").value = how;
  editor.hidden = how !== "typed";
  document.querySelector("#files").hidden = how === "typed";
}

// These go through the browser's own editing, so that Ctrl+Z takes them back.
const insert = text => document.execCommand(text ? "insertText" : "delete", false, text);
let letsTabLeave = false;
editor.addEventListener("keydown", event => {
  const box = event.target, mayLeave = letsTabLeave;
  if (box.tagName !== "TEXTAREA" || event.key === "Shift") return;
  letsTabLeave = event.key === "Escape" || (mayLeave && event.key === "Tab");
  const lineStart = box.value.slice(0, box.selectionStart).lastIndexOf("\n") + 1;
  const before = box.value.slice(lineStart, box.selectionStart);
  if (event.key === "Enter") {
    event.preventDefault();
    insert("\n" + before.match(/^[ \t]*/)[0] + (/[:{]\s*$/.test(before) ? INDENT : ""));
  } else if (event.key === "Tab" && !mayLeave) {
    event.preventDefault();
    if (!event.shiftKey && box.selectionStart === box.selectionEnd) return insert(INDENT);
    box.selectionStart = lineStart;
    const lines = box.value.slice(lineStart, box.selectionEnd);
    const moved = event.shiftKey ? lines.replace(/^ {1,4}/gm, "") : lines.replace(/^(?=.)/gm, INDENT);
    if (moved !== lines) insert(moved);
    box.selectionStart = lines.includes("\n") ? lineStart : box.selectionEnd;
  }
});
// One who only tabs through the page is not caught in a box.
editor.addEventListener("focusin", () => letsTabLeave = true);
editor.addEventListener("click", () => letsTabLeave = false);
editor.addEventListener("input", event => {
  if (event.target.tagName !== "TEXTAREA") return;
  isEdited = true;
  keepDraft();
});
editor.querySelector("#open").addEventListener("click", () => startFrom(field("from").value).then(keepDraft));
for (const choice of field("how"))
  choice.addEventListener("change", () => {
    showHow(choice.value);
    if (boxes().length) keepDraft();
  });

// What is typed in another tab shows here too, so that this one never saves an older text over it.
addEventListener("storage", async ({key}) => {
  const draft = key === drafts.place && await drafts.load().catch(() => null);
  if (!draft) return;
  show(draft);
  isEdited = draft.isEdited;
  editor.dispatchEvent(new Event("change", {bubbles: true}));
});

(async () => {
  const draft = await drafts.load().catch(() => null);
  const wanted = new URLSearchParams(location.search).get("start");
  if (draft) {
    show(draft);
    showHow(draft.how);
    isEdited = draft.isEdited;
  }
  if (wanted) {
    history.replaceState(null, "", location.pathname + location.hash);
    showHow("typed");
    await startFrom(wanted);
    keepDraft();
  } else if (!isEdited) {
    await startFrom(draft?.start ?? field("from").value);
  }
})();
