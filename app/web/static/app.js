// Every link and form works without this. It only saves reloading the page.
"use strict";

let latest = 0;
let asked = 0;

async function show(url, remember) {
  const turn = ++latest;
  const response = await fetch(url);
  const next = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  if (turn !== latest) return;
  if (!response.ok || response.redirected || !next) return location.assign(url);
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

async function keepCurrent() {
  const typing = document.activeElement.matches("textarea, input:not([type=range]), select");
  // A refresh would overtake a page that the reader has asked for.
  if (document.querySelector("main[data-live]") && !asked && !typing && !document.hidden) {
    await show(location.href, false).catch(() => {});
  }
  setTimeout(keepCurrent, 1000);
}

revealCurrentEvent();
setTimeout(keepCurrent, 500);
