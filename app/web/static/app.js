// Every link and form works without this. It only saves reloading the page.
"use strict";

const UNREACHABLE = "The server isn't answering, so this page may be out of date. Trying again…";

let latest = 0;
let asked = 0;
let shown = "";
// What the reader has typed, opened or closed, which a refresh must not undo.
const touched = new Map();

function nameOf(element) {
  if (element.matches("details")) return element.id || element.querySelector("summary").textContent;
  const choice = element.matches("[type=checkbox]") ? element.value : "";
  return JSON.stringify([element.form?.getAttribute("action"), element.closest("[id]").id, element.name, choice]);
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-submit]")) touched.set(nameOf(target), { value: target.value, checked: target.checked });
});

document.addEventListener("click", ({ target }) => {
  const details = target.closest("summary")?.parentElement;
  if (details) touched.set(nameOf(details), { open: !details.open });
});

function restore(main) {
  for (const element of main.querySelectorAll("details, textarea, select, input:not([type=hidden], [type=file])")) {
    const was = touched.get(nameOf(element));
    if (was && element.type === "radio") element.checked = element.value === was.value;
    else if (was) Object.assign(element, was);
  }
}

function warn(text) {
  document.getElementById("working")?.toggleAttribute("hidden", Boolean(text));
  const notice = document.getElementById("unreachable");
  if (!text) return notice?.remove();
  if (notice?.textContent === text) return;
  notice?.remove();
  const fields = { id: "unreachable", className: "notice", role: "alert", textContent: text };
  document.querySelector("main").prepend(Object.assign(document.createElement("p"), fields));
}

async function show(url, remember) {
  const turn = ++latest;
  const response = await fetch(url, remember ? {} : { signal: AbortSignal.timeout(20000) });
  const text = await response.text();
  const next = new DOMParser().parseFromString(text, "text/html").querySelector("main");
  if (turn !== latest) return;
  if (!response.ok || response.redirected || !next) {
    if (remember) return location.assign(url);
    return warn(response.redirected ? "You are signed out, so this page has stopped updating." : UNREACHABLE);
  }
  if (remember) {
    touched.clear();
  } else {
    warn("");
    if (text === shown || document.activeElement.matches(TYPED_IN)) return;
    restore(next);
  }
  shown = text;
  // What the reader is using keeps its focus and its place on the screen.
  const focused = document.activeElement;
  const top = focused.getBoundingClientRect().top;
  const scrolled = document.querySelector(".events")?.scrollTop;
  document.querySelector("main").replaceWith(next);
  if (scrolled) document.querySelector(".events")?.scrollTo(0, scrolled);
  const same = focused.id && document.getElementById(focused.id);
  if (same) {
    same.focus({ preventScroll: true });
    scrollBy(0, same.getBoundingClientRect().top - top);
  } else if (remember) {
    document.getElementById(new URL(url).hash.slice(1))?.scrollIntoView({ block: "nearest" });
  }
  if (remember) history.replaceState(null, "", url);
  revealCurrentEvent();
}

function go(url) {
  asked++;
  show(url, true)
    .catch(() => location.assign(url))
    .finally(() => asked--);
}

function revealCurrentEvent() {
  const list = document.querySelector(".events");
  const current = list?.querySelector("[aria-current]");
  if (!current) return;
  const offset = current.offsetTop - list.scrollTop;
  if (offset < 0 || offset + current.offsetHeight > list.clientHeight) list.scrollTop = current.offsetTop - 60;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-swap]");
  if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  link.focus({ preventScroll: true });
  go(link.href);
});

document.addEventListener("change", (event) => {
  if (!event.target.matches("[data-submit]")) return;
  const url = new URL(event.target.form.action);
  url.search = new URLSearchParams(new FormData(event.target.form));
  go(url.href);
});

// Only the part that depends on the choice is replaced, so that nothing typed beside it is lost.
document.addEventListener("change", async (event) => {
  const { form, dataset } = event.target;
  if (!dataset.replaces) return;
  const turn = ++latest;
  const body = new URLSearchParams([...new FormData(form), ["choose", "true"]]);
  const response = await fetch(form.action, { method: "POST", body });
  const next = new DOMParser().parseFromString(await response.text(), "text/html").getElementById(dataset.replaces);
  if (next && turn === latest) document.getElementById(dataset.replaces).replaceWith(next);
});

const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";

document.addEventListener("keydown", (event) => {
  if (event.repeat || event.isComposing || event.metaKey || event.ctrlKey || event.altKey) return;
  const box = event.target;
  if (box.matches(TYPED_IN)) {
    if (box.dataset.enter === undefined || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    box.blur();
    if (event.key === "Enter") box.form.querySelector(`button[value="${box.dataset.enter}"]`)?.click();
    return;
  }
  const control = document.querySelector(`main [aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  if (!control) return;
  event.preventDefault();
  if (control.matches(TYPED_IN)) control.focus();
  else control.click();
});

async function keepCurrent() {
  // A refresh would overtake a page that the reader has asked for.
  if (document.querySelector("main[data-live]") && !asked && !document.hidden) {
    await show(location.href, false).catch(() => warn(UNREACHABLE));
  }
  setTimeout(keepCurrent, 1000);
}

revealCurrentEvent();
setTimeout(keepCurrent, 500);
