// Keeps each part's preview up to date, with at most one request to read and one to solve under way.
import { notice } from "./server.js";

const PAUSE = 500;

export class Previews {
  #shown = new WeakMap();
  #timer = null;
  #asking = new Set();

  // `wanted` lists `{ box, fields }` for each part: where its preview goes, and its question, if that is ready.
  constructor(wanted, send) {
    Object.assign(this, { wanted, send });
  }

  refresh(pause = PAUSE) {
    for (const { box, fields } of this.wanted()) {
      if (!fields) {
        this.#shown.delete(box);
        box.replaceChildren();
      }
      box.ariaBusy = Boolean(fields) && this.#shown.get(box)?.sent !== JSON.stringify(fields);
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = null;
      this.#askBoth();
    }, pause);
  }

  #askBoth() {
    if (this.#timer !== null) return;
    const ready = this.wanted().filter(({ fields }) => fields);
    const isRead = ({ box, fields }) => this.#shown.get(box)?.sent === JSON.stringify(fields);
    const unread = ready.find((each) => !isRead(each));
    const unsolved = ready.find((each) => isRead(each) && this.#shown.get(each.box).isUnsolved);
    if (unread && !this.#asking.has(false)) this.#ask(unread, false);
    if (unsolved && !this.#asking.has(true)) this.#ask(unsolved, true);
  }

  async #ask({ box, fields }, solve) {
    const sent = JSON.stringify(fields);
    this.#asking.add(solve);
    let content;
    try {
      content = (await this.send(sent, solve)).querySelector("[data-answer]");
    } catch (error) {
      if (error.status === 429) return this.refresh(4 * PAUSE);
      const again = Object.assign(document.createElement("button"), { className: "plain", textContent: "Try again" });
      again.onclick = () => {
        this.#shown.delete(box);
        this.refresh(0);
      };
      content = notice(error.message);
      content.append(" ", again);
    } finally {
      this.#asking.delete(solve);
    }
    // The teacher may have typed on, and an answer about other words would mislead.
    if (this.wanted().some((each) => each.box === box && JSON.stringify(each.fields) === sent)) {
      this.#shown.set(box, { sent, isUnsolved: content.dataset.answer === "read" });
      box.replaceChildren(content);
      box.ariaBusy = false;
    }
    this.#askBoth();
  }
}
