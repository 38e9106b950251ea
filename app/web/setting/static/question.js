// One question's card. It changes only the fields that are typed in, so whatever else a file has set is kept.
import { FigureEditor } from "./figure.js";
import { post } from "./server.js";

const LARGEST_FILE = 990_000;
const EXAMPLES = {
  geometry: { givens: "AB = AC\n∠BAC = 40°", goal: "Find ∠ABC" },
  algebra: { givens: "x^2 - 5x + 6 = 0", goal: "Solve for x" },
};

const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);
const linesOf = (value) => [value ?? []].flat().join("\n");
const listOf = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);

export const newPart = () => ({ label: "", marks: 2 });

function bind(root, field, value, store) {
  const input = root.querySelector(`[data-field=${field}]`);
  input.value = value ?? "";
  input.oninput = () => store(input.value);
  return input;
}

export class QuestionCard {
  #rows = new Map();
  #figure = null;
  #suggested = {};

  // `sheet` is the worksheet's editor, which hears of each change.
  constructor(fields, sheet) {
    Object.assign(this, { fields, sheet, root: copyOf("question") });
    this.find = (selector) => this.root.querySelector(selector);
    const own = (field, value, read) => this.#bind(this.find(".stem"), fields, field, value, read);
    own("text", fields.text ?? fields.problem_text_en);
    own("givens", linesOf(fields.givens), listOf);
    own("forbidden_theorems", linesOf(fields.forbidden_theorems), listOf);
    own("max_skipped_theorems", fields.max_skipped_theorems, (text) => (text === "" ? null : Number(text)));
    for (const rule of ["reasons", "working"]) own(rule, fields[rule], (text) => text || null);
    this.#bind(this.root, fields, "subject", this.isAlgebra ? "algebra" : "geometry");
    this.find("[data-do=add-part]").onclick = () => {
      const part = newPart();
      fields.parts.push(part);
      sheet.changed();
      this.#rows.get(part).root.querySelector("[data-field=goal]").focus();
    };
    this.find("[data-do=remove]").onclick = () => sheet.remove(this);
    this.find("[data-do=up]").onclick = () => sheet.moveUp(this);
    this.find("[data-do=gallery]").onclick = () => sheet.pickFigure((picked) => this.#startFrom(picked));
    this.find("[data-do=geogebra]").onclick = () => this.find("[type=file]").click();
    this.find("[type=file]").onchange = (event) => this.#open(event.target);
  }

  get isAlgebra() {
    return this.fields.subject === "algebra";
  }

  close() {
    this.#figure?.close();
    this.root.remove();
  }

  #bind(root, fields, field, value, read = (text) => text) {
    return bind(root, field, value, (text) => {
      fields[field] = read(text);
      if (field === "text") delete fields.problem_text_en;
      if (field === "goal" && (fields.goal_cdl ?? this.fields.goal_cdl)) fields.goal_cdl = "";
      this.sheet.changed();
    });
  }

  #goalOf(part) {
    return part.goal ?? this.fields.goal ?? part.goal_cdl ?? this.fields.goal_cdl ?? "";
  }

  #row(part) {
    const root = copyOf("part");
    this.#bind(root, part, "goal", this.#goalOf(part));
    this.#bind(root, part, "marks", part.marks, (text) => (text === "" ? null : Number(text)));
    this.#bind(root, part, "text", part.text ?? part.problem_text_en);
    this.#bind(root, part, "givens", linesOf(part.givens), listOf);
    root.querySelector("details").open = Boolean(part.text || linesOf(part.givens));
    root.querySelector("[data-do=remove-part]").onclick = () => {
      if (!this.sheet.mayRemove([part], this.#goalOf(part))) return;
      this.fields.parts.splice(this.fields.parts.indexOf(part), 1);
      this.sheet.changed();
    };
    // The parts themselves, since a new part's label may change.
    const earlier = this.#before(part);
    return { root, unused: new Set(earlier.filter((each) => part.uses && !part.uses.includes(each.label))) };
  }

  #before(part) {
    return this.fields.parts.slice(0, this.fields.parts.indexOf(part));
  }

  #showUses(part, row) {
    const earlier = this.isAlgebra ? [] : this.#before(part);
    const box = row.root.querySelector(".uses");
    const labels = earlier.map((each) => each.label).join();
    if (row.labels === labels) return;
    [row.labels, box.hidden] = [labels, !earlier.length];
    box.lastElementChild.replaceChildren(
      ...earlier.map((each) => {
        const tick = copyOf("use");
        tick.append(` ${each.label}`);
        tick.firstElementChild.checked = !row.unused.has(each);
        tick.oninput = (event) => {
          row.unused[event.target.checked ? "delete" : "add"](each);
          this.sheet.changed();
        };
        return tick;
      }),
    );
  }

  // The card must be on the page, for its figure to have a size.
  update(place) {
    const { parts } = this.fields;
    const examples = EXAMPLES[this.isAlgebra ? "algebra" : "geometry"];
    const hasCdl = Boolean(linesOf(this.fields.construction_cdl));
    this.find("h2").textContent = `Question ${parts[0].label.match(/^\d+/)?.[0] ?? place + 1}`;
    this.root.classList.toggle("algebra", this.isAlgebra);
    this.root.classList.toggle("cdl", hasCdl);
    this.find("[data-do=up]").hidden = place === 0;
    this.find("[data-do=remove]").hidden = this.sheet.cards.length === 1;
    this.find("[data-do=add-part]").hidden = this.sheet.isPlain || parts.length >= 26;
    this.find("[data-field=givens]").placeholder = examples.givens;
    for (const [part, row] of this.#rows) {
      if (parts.includes(part)) continue;
      row.root.remove();
      this.#rows.delete(part);
    }
    for (const part of parts) {
      if (!this.#rows.has(part)) this.find(".parts").append(this.#rows.set(part, this.#row(part)).get(part).root);
      const row = this.#rows.get(part);
      row.root.querySelector(".label").textContent = part.label || "1";
      row.root.ariaLabel = `Part ${part.label || "1"}`;
      row.root.querySelector("[data-do=remove-part]").hidden = parts.length === 1;
      row.root.querySelector("[data-field=goal]").placeholder = examples.goal;
      this.#showUses(part, row);
    }
    if (!this.isAlgebra && !hasCdl) {
      this.#figure ??= new FigureEditor(this.find(".drawing"), this.fields.drawing, (drawing) => {
        this.fields.drawing = drawing;
        this.sheet.changed();
      });
    }
  }

  // As a worksheet's file has it. With `count`, only the first parts.
  written(count) {
    const parts = this.fields.parts.slice(0, count).map((part) => {
      const used = this.#before(part).filter((each) => !this.#rows.get(part).unused.has(each));
      return { ...part, uses: used.map((each) => each.label) };
    });
    return { ...this.fields, ...(this.isAlgebra && { drawing: undefined }), parts };
  }

  previews() {
    return this.fields.parts.map((part, n) => ({
      box: this.#rows.get(part).root.querySelector(".preview"),
      fields: this.#goalOf(part).trim() && this.written(n + 1),
    }));
  }

  // Givens and a goal come with a figure, but never take the place of what the teacher has typed.
  #startFrom({ drawing, givens, goal = "" }) {
    this.#figure.replace(drawing);
    for (const [field, text] of Object.entries({ givens: linesOf(givens), goal })) {
      const input = this.find(`[data-field=${field}]`);
      if (input.value.trim() && input.value !== this.#suggested[field]) continue;
      input.value = this.#suggested[field] = text;
      input.oninput();
    }
  }

  async #open(input) {
    const [file, notes] = [input.files[0], this.find(".imported")];
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE) throw new Error(`${file.name}: is larger than 1 MB. Take out any pictures, and save it again.`);
      const found = await post("/geogebra", { file, name: this.sheet.name });
      this.#startFrom(found);
      notes.textContent = found.notes.join(" ");
    } catch (error) {
      notes.textContent = error.message;
    }
    [notes.hidden, input.value] = [false, ""];
  }
}
