// The worksheet's editor: its list of questions, and saving. Nothing reloads the page, so a refusal loses nothing.
import { relabel } from "./labels.js";
import { Previews } from "./previews.js";
import { newPart, QuestionCard } from "./question.js";
import { notice, post } from "./server.js";

const root = document.getElementById("editor");
const find = (selector) => root.querySelector(selector);

class Sheet {
  #previews = new Previews(
    () => this.cards.flatMap((card) => card.previews()),
    (question, solve) => post("/preview", { name: this.name, question, solve }),
  );

  // `version` is null until the assignment is set.
  constructor({ name, version, used, questions }) {
    Object.assign(this, { name, version, used: new Set(used), saved: new Set(questions.flatMap((each) => each.parts)) });
    this.isPlain = questions[0]?.parts[0].label === "";
    this.cards = [];
    for (const fields of questions.length ? questions : [{ parts: [newPart()] }]) this.#add(fields);
    this.changed(0);
    this.stored = this.#snapshot();
    find("#add-question").hidden = this.isPlain;
    find("#add-question").onclick = () => {
      const card = this.#add({ parts: [newPart()] });
      this.changed();
      card.find("[data-field=subject]").focus();
      card.root.scrollIntoView();
    };
    find("#save").onclick = () => this.#save(this.version);
    addEventListener("beforeunload", (event) => this.#snapshot() !== this.stored && event.preventDefault());
  }

  #add(fields) {
    const card = new QuestionCard(fields, this);
    this.cards.push(card);
    find("#questions").append(card.root);
    return card;
  }

  changed(pause) {
    const questions = this.cards.map((card) => card.fields);
    relabel(questions, this.saved, this.used);
    this.cards.forEach((card, place) => card.update(place));
    const marks = questions.flatMap((each) => each.parts).reduce((sum, part) => sum + (part.marks ?? 0), 0);
    find("#total").textContent = `${marks} mark${marks === 1 ? "" : "s"} in all`;
    find("#outcome [data-answer=saved]")?.classList.add("outdated");
    this.#previews.refresh(pause);
  }

  mayRemove(parts, isWritten) {
    const saved = parts.filter((part) => this.saved.has(part)).map((part) => part.label);
    if (saved.length) return confirm(`Remove ${saved.join(", ")}? Once you save, work on it no longer counts.`);
    return !isWritten || confirm("Remove it, with what you have typed?");
  }

  remove(card) {
    const { parts, drawing, givens, text } = card.fields;
    if (!this.mayRemove(parts, drawing || givens?.length || text || parts.some((part) => part.goal))) return;
    this.cards.splice(this.cards.indexOf(card), 1);
    card.close();
    this.changed();
  }

  moveUp(card) {
    const place = this.cards.indexOf(card);
    this.cards.splice(place - 1, 2, card, this.cards[place - 1]);
    card.root.after(this.cards[place].root);
    this.changed();
    card.root.scrollIntoView();
  }

  pickFigure(take) {
    const gallery = find("#gallery");
    gallery.onclick = ({ target }) => {
      const button = target.closest("button");
      if (button || target === gallery) gallery.close();
      if (button?.dataset.figure) take(JSON.parse(button.dataset.figure));
    };
    gallery.showModal();
  }

  #fields() {
    const questions = this.cards.map((card) => card.written());
    const worksheet = { title: find("#title").value.trim(), mode: find("[name=mode]:checked").value, questions };
    return { worksheet: JSON.stringify(worksheet), roster: find("#roster").value };
  }

  #snapshot() {
    return JSON.stringify(this.#fields());
  }

  async #save(version) {
    const name = this.name || find("#name").value.trim() || find("#title").value.trim();
    const outcome = find("#outcome");
    outcome.textContent = version === null ? "Saving…" : "Saving, and grading again what has changed…";
    // What is typed meanwhile would look saved.
    find("#fields").inert = find("#save").disabled = true;
    try {
      const answer = (await post("", { ...this.#fields(), name, version: version ?? "" })).querySelector("[data-answer]");
      if (answer.dataset.answer === "saved") this.#settle(answer.dataset);
      answer.querySelector("[data-over]")?.addEventListener("click", ({ target }) => this.#save(target.dataset.over));
      outcome.replaceChildren(answer);
    } catch (error) {
      outcome.replaceChildren(notice(error.status < 500 ? `Nothing was saved: ${error.message}` : error.message));
    }
    find("#fields").inert = find("#save").disabled = false;
    outcome.focus();
  }

  #settle({ name, version, url, pupils }) {
    Object.assign(this, { name, version });
    for (const part of this.cards.flatMap((card) => card.fields.parts)) {
      this.saved.add(part);
      this.used.add(part.label);
    }
    Object.assign(find("#name"), { value: name, readOnly: true });
    find("#roster").value = "";
    find("#pupils").textContent = pupils;
    find("#save").textContent = "Save the correction";
    this.stored = this.#snapshot();
    history.replaceState(null, "", url);
  }
}

// A symbol's button types into the box that was last used, and leaves the keyboard open.
let typing = null;
root.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-field=givens], [data-field=goal], [data-field=text]")) typing = target;
});
root.addEventListener("mousedown", (event) => event.target.matches(".symbols button") && event.preventDefault());
root.addEventListener("click", ({ target }) => {
  if (!target.matches(".symbols button")) return;
  const card = target.closest(".question");
  const input = card.contains(typing) ? typing : card.querySelector("[data-field=givens]");
  input.setRangeText(target.textContent, input.selectionStart, input.selectionEnd, "end");
  input.focus();
  input.oninput();
});

new Sheet(JSON.parse(root.dataset.sheet));
