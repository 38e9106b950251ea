// Saves each part as it is typed. The browser keeps a copy of whatever the server hasn't yet confirmed.
"use strict";

const { here, storage, open } = document.querySelector("[data-here]").dataset;
const SAVE_AFTER = 1000;
const SAVE_WITHIN = 4000;
const READ_AFTER = 500;
const RETRY_AFTER = 3000;

let isOpen = open === "true";

function post(action, fields = {}, keepalive = false) {
  const body = new URLSearchParams(fields);
  const signal = action === "check" ? undefined : AbortSignal.timeout?.(20000);
  return fetch(`${here}/${action}`, { method: "POST", body, keepalive, signal, credentials: "same-origin" });
}

async function causeOf(response) {
  return (await response.json().catch(() => ({}))).error ?? "Something went wrong.";
}

async function show(response, wanted) {
  const answer = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const each of answer.querySelectorAll("[data-for]")) {
    const part = parts.find((part) => part.label === each.dataset.for);
    if (part && wanted(part)) {
      part.answer.replaceChildren(...each.childNodes);
      part.toRead = false;
    }
  }
}

class Part {
  constructor(form) {
    this.form = form;
    this.box = form.elements.text;
    this.label = form.elements.part.value;
    this.answer = form.querySelector(".answer");
    this.key = `prooftrail ${storage} ${this.label}`;
    this.seen = Number(form.elements.seen.value);
    // Null where the page came back with a text that was refused.
    this.saved = "refused" in form.dataset ? null : this.box.defaultValue;
    // A text whose answer was lost may have been stored all the same.
    this.sent = [];
    this.saving = Promise.resolve();
    this.box.addEventListener("input", () => this.changed());
    this.box.addEventListener("blur", () => this.save());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      "checks" in form.dataset ? this.check() : this.save();
    });
    for (const key of form.querySelectorAll("[data-types]")) {
      // So that a phone's keyboard stays up.
      key.addEventListener("mousedown", (event) => event.preventDefault());
      key.addEventListener("click", () => this.insert(key.dataset.types));
    }
    form.querySelector(".keys")?.removeAttribute("hidden");
    this.recover();
    this.fit();
    this.toRead = this.isUnsaved || (this.box.value.trim() !== "" && !this.answer.firstElementChild);
  }

  get isUnsaved() {
    return this.box.value !== this.saved;
  }

  recover() {
    let kept = null;
    try {
      kept = JSON.parse(localStorage.getItem(this.key));
    } catch {}
    if (typeof kept?.text !== "string" || this.saved === null) return;
    if (kept.text === this.saved) return this.keep();
    if (!isOpen) return this.late(kept.text);
    this.box.value = kept.text;
    if (kept.seen !== this.seen && !kept.sent.includes(this.saved)) this.merge(this.saved);
    this.save();
  }

  keep() {
    const kept = { text: this.box.value, seen: this.seen, sent: this.sent };
    try {
      this.isUnsaved ? localStorage.setItem(this.key, JSON.stringify(kept)) : localStorage.removeItem(this.key);
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
  }

  say(words, tone = "calm") {
    const state = this.form.querySelector(".state");
    state.textContent = words;
    state.className = `state ${tone}`;
  }

  warn(words, text = "") {
    const notice = this.form.querySelector(".notice");
    notice.querySelector("p").textContent = words;
    notice.querySelector("pre").textContent = text;
    notice.hidden = !words;
  }

  late(text) {
    this.warn("You typed this after the last save, and it wasn't handed in. Show it to your teacher.", text);
  }

  merge(other) {
    const lines = other.split("\n");
    const own = this.box.value.split("\n").filter((line) => !lines.includes(line));
    this.box.value = [...lines, ...own].join("\n");
    this.toRead = true;
    this.fit();
    this.warn("This part was changed on another page too. The lines from both are here: delete any that you don't want.");
  }

  insert(symbol) {
    this.box.focus();
    if (this.box.readOnly) return;
    this.box.setRangeText(symbol, this.box.selectionStart, this.box.selectionEnd, "end");
    this.changed();
  }

  fit() {
    this.box.style.height = "auto";
    this.box.style.height = `${this.box.scrollHeight + 2}px`;
  }

  changed() {
    this.keep();
    this.fit();
    this.say("Saving…");
    this.answer.querySelector(".checked")?.remove();
    this.since ??= Date.now();
    this.saveIn(Math.min(SAVE_AFTER, this.since + SAVE_WITHIN - Date.now()));
    this.toRead = true;
    readIn(READ_AFTER);
  }

  saveIn(wait) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), wait);
  }

  // One at a time, so that an older text never overtakes a newer.
  save() {
    return (this.saving = this.saving.then(() => this.send()).catch(() => this.offline()));
  }

  offline() {
    const where = this.isKept ? "It is kept on this device" : "Keep this page open";
    this.say(`Not saved yet. ${where}, and we'll keep trying.`, "warn");
    this.saveIn(RETRY_AFTER);
  }

  async send() {
    this.since = undefined;
    if (!isOpen) return;
    if (!this.isUnsaved && !this.sent.length) return this.say(this.saved ? "Saved" : "", "good");
    const text = this.box.value;
    this.sent = [...new Set([...this.sent, text])].slice(-20);
    this.keep();
    const response = await post("save", { part: this.label, text, seen: this.seen }, true);
    if (response.status === 423) return closed();
    if (response.status === 429 || response.status >= 500) return this.offline();
    if (!response.ok && response.status !== 409) return this.say(`Not saved. ${await causeOf(response)}`, "bad");
    const stored = await response.json();
    if (!response.ok && !this.sent.includes(stored.text)) this.merge(stored.text);
    [this.seen, this.saved, this.sent] = [stored.revision, stored.text ?? text, []];
    this.keep();
    if (!response.ok) readIn(0);
    if (!response.ok || !this.isUnsaved) return this.send();
  }

  async check() {
    const button = this.form.querySelector(".check");
    button.disabled = true;
    try {
      await Promise.all(parts.map((part) => part.save()));
      if (this.isUnsaved || !isOpen) return;
      if (!this.box.value.trim()) return this.say("Type your working first.", "warn");
      const texts = new Map(parts.map((part) => [part, part.saved]));
      this.say("Checking…");
      const response = await post("check");
      if (!response.ok) return this.say(`Saved, but not checked. ${await causeOf(response)}`, "warn");
      await show(response, (part) => part.box.value === texts.get(part));
      if (!this.isUnsaved) this.say("Saved and checked", "good");
    } catch {
      this.say("Saved, but not checked. Try again when you have a connection.", "warn");
    } finally {
      button.disabled = !isOpen;
    }
  }
}

function closed() {
  isOpen = false;
  document.getElementById("closed").hidden = false;
  document.getElementById("how")?.remove();
  for (const part of parts) {
    if (part.isUnsaved) part.late(part.box.value);
    part.box.value = part.saved ?? "";
    part.box.readOnly = true;
    for (const each of part.form.querySelectorAll("button")) each.hidden = true;
    part.answer.querySelector(".lines")?.remove();
    part.say("Closed");
  }
}

let readTimer;
let isReading = false;

function readIn(wait) {
  clearTimeout(readTimer);
  readTimer = setTimeout(readNext, wait);
}

async function readNext() {
  const part = parts.find((each) => each.toRead);
  if (!part || isReading || !isOpen) return;
  const text = part.box.value;
  let wait = 0;
  isReading = true;
  try {
    const response = await post("read", { part: part.label, text });
    if (response.ok) await show(response, () => part.toRead && part.box.value === text);
    else if (response.status === 429 || response.status >= 500) wait = RETRY_AFTER;
    else if (part.box.value === text) part.toRead = false;
  } catch {
    wait = RETRY_AFTER;
  }
  isReading = false;
  readIn(wait || (part.toRead ? READ_AFTER : 0));
}

const parts = [...document.querySelectorAll("form.part")].map((form) => new Part(form));
const saveAll = () => parts.forEach((part) => part.isUnsaved && part.save());

addEventListener("online", saveAll);
document.addEventListener("visibilitychange", saveAll);
addEventListener("beforeunload", (event) => {
  if (isOpen && parts.some((part) => part.isUnsaved && !part.isKept)) event.preventDefault();
});
readIn(0);
