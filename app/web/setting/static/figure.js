// The figure editor. JSXGraph draws the figure and drags its points; a tap does what the chosen tool says.
import * as D from "./drawing.js";

const [INK, CHOSEN] = ["#1d232b", "#1b57b0"];
const TAP = 7;
const REACH = { touch: 22, mouse: 12 };
const PROMPTS = {
  select: ["Drag a point to move it. Tap a point, segment or circle to rename or delete it."],
  point: ["Tap to place a point. Near a segment or a circle, it goes exactly on it."],
  segment: ["Tap one end of a segment: a point, or a place for a new one.", "Tap the other end."],
  circle: ["Tap the centre.", "Tap a point on the circle."],
  three: ["Tap three points for the circle to pass through.", "Tap the second point.", "Tap the third point."],
};
// JSXGraph would otherwise take a label for HTML, or for a formula to work out.
const TEXT = { display: "internal", parse: false, highlight: false, fixed: true, anchorX: "middle", anchorY: "middle" };

export class FigureEditor {
  #tool;
  #picked = [];
  #chosen = null;
  #past = [];
  #shapes = [];
  #dragged = null;

  // `changed` is given the drawing's fields after each change.
  constructor(root, fields, changed) {
    this.find = (selector) => root.querySelector(selector);
    this.tools = root.querySelectorAll("[data-tool]");
    this.changed = changed;
    this.drawing = D.fromFields(fields);
    this.area = this.find(".board");
    this.board = JXG.JSXGraph.initBoard(this.area, {
      boundingBox: [-5, 5, 5, -5],
      keepAspectRatio: true,
      showCopyright: false,
      showNavigation: false,
      showInfobox: false,
      keyboard: { enabled: false },
      resize: { enabled: false },
      zoom: { enabled: false, wheel: false, pinch: false },
      pan: { enabled: false },
    });
    this.#listen();
    this.#use(fields ? "select" : "segment");
    this.sizes = new ResizeObserver(() => this.area.clientWidth !== this.width && this.#fit());
    this.sizes.observe(this.area);
  }

  close() {
    this.sizes.disconnect();
    JXG.JSXGraph.freeBoard(this.board);
  }

  replace(fields) {
    this.#commit(D.fromFields(fields));
    this.#use("select");
    this.#fit();
  }

  say(text) {
    this.find(".prompt").textContent = text;
  }

  #listen() {
    let down = null;
    this.area.addEventListener("pointerdown", (event) => (down = event.isPrimary && !event.button ? event : null));
    this.area.addEventListener("pointermove", (event) => {
      if (down && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > TAP) down = null;
    });
    // A finger on a point drags it. Anywhere else it scrolls the page, which the figure fills on a phone.
    const hold = (event) => {
      const isOnPoint = D.pointNear(this.drawing, this.#placeOf(event.touches[0]), REACH.touch / this.board.unitX);
      if (isOnPoint && event.cancelable) event.preventDefault();
    };
    this.area.addEventListener("touchstart", hold, { passive: false });
    // JSXGraph hears a release on the document, and must be done with its points before they are drawn anew.
    this.board.on("up", (event) => {
      const [tap, dragged] = [event.type === "pointerup" && down, this.#dragged];
      const pixels = REACH[event.pointerType] ?? REACH.mouse;
      down = this.#dragged = null;
      if (tap) queueMicrotask(() => this.#tap(this.#placeOf(tap), pixels / this.board.unitX));
      else if (dragged) queueMicrotask(() => this.#commit(dragged));
    });
    for (const button of this.tools) button.onclick = () => this.#use(button.dataset.tool);
    this.find("[data-do=undo]").onclick = () => this.#undo();
    this.find("[data-do=fit]").onclick = () => this.#fit();
    this.find("[data-do=delete]").onclick = () => this.#commit(D.without(this.drawing, this.#chosen));
    this.find("[data-field=point]").onchange = (event) => this.#rename(D.plain(event.target.value.trim().toUpperCase()));
    this.find("[data-field=labels]").onchange = (event) => {
      try {
        this.#commit(D.withLabels(this.drawing, event.target.value));
      } catch (error) {
        this.say(error.message);
      }
    };
  }

  #placeOf(event) {
    const box = this.area.getBoundingClientRect();
    const pixel = [event.clientX - box.left - this.area.clientLeft, event.clientY - box.top - this.area.clientTop];
    return new JXG.Coords(JXG.COORDS_BY_SCREEN, pixel, this.board).usrCoords.slice(1);
  }

  #use(tool) {
    [this.#tool, this.#picked, this.#chosen] = [tool, [], null];
    for (const button of this.tools) button.setAttribute("aria-pressed", button.dataset.tool === tool);
    this.#draw();
  }

  #tap(place, reach) {
    let [drawing, point] = [this.drawing, D.pointNear(this.drawing, place, reach)];
    if (this.#tool === "select") {
      this.#chosen = point ? { point } : (D.strokesNear(drawing, place, reach)[0] ?? null);
      return this.#draw();
    }
    if (!point) {
      if (Object.keys(drawing.points).length >= 26) return this.say("A figure has 26 points at most.");
      point = D.freeName(drawing);
      drawing = D.withPoint(drawing, point, D.snapped(drawing, place, reach));
    }
    let picked = this.#picked.includes(point) ? [] : [...this.#picked, point];
    if (picked.length === PROMPTS[this.#tool].length) {
      if (this.#tool === "segment") drawing = D.withSegment(drawing, picked);
      if (this.#tool === "circle") drawing = D.withCircle(drawing, picked[0], picked.slice(1));
      if (this.#tool === "three") drawing = D.withCircle(drawing, null, picked);
      picked = [];
    }
    this.#commit(drawing, picked);
  }

  #rename(name) {
    const old = this.#chosen?.point;
    if (!old || name === old) return;
    if (!D.POINT_NAME.test(name)) return this.say("A point's name is a capital letter, alone or as in A' or A1.");
    if (name in this.drawing.points) return this.say(`There is a point ${name} already.`);
    this.#commit(D.renamed(this.drawing, old, name), [], { point: name });
    this.say(`${old} is now ${name}. Change it in the givens and goals too.`);
  }

  #commit(drawing, picked = [], chosen = null) {
    [this.#picked, this.#chosen] = [picked, chosen];
    if (drawing !== this.drawing) {
      this.#past.push(this.drawing);
      this.drawing = drawing;
      this.changed(D.toFields(drawing));
    }
    this.#draw();
  }

  #undo() {
    this.drawing = this.#past.pop();
    this.changed(D.toFields(this.drawing));
    this.#use(this.#tool);
    const [left, top, right, bottom] = this.board.getBoundingBox();
    const isHidden = ([x, y]) => x < left || x > right || y < bottom || y > top;
    if (Object.values(this.drawing.points).some(isHidden)) this.#fit();
  }

  #fit() {
    const [width, height] = [this.area.clientWidth, this.area.clientHeight];
    if (!(this.width = width)) return;
    const { middle, half } = D.extent(this.drawing);
    const unit = 1.35 * Math.max(half[0] / width, half[1] / height) || 1;
    const [x, y] = middle;
    this.board.resizeContainer(width, height, true, true);
    this.board.setBoundingBox([x - unit * width, y + unit * height, x + unit * width, y - unit * height], false);
    this.#draw();
  }

  #draw() {
    const { board, drawing } = this;
    const now = () => this.#dragged ?? drawing;
    const chosen = this.#chosen ?? {};
    const add = (...what) => this.#shapes[this.#shapes.push(board.create(...what)) - 1];
    const pen = (isChosen) => ({ strokeColor: isChosen ? CHOSEN : INK, strokeWidth: isChosen ? 4 : 1.6 });
    const still = { fixed: true, highlight: false };
    const write = (text, place, look) => add("text", [() => place()[0], () => place()[1], () => text], { ...TEXT, ...look });
    const beside = (place, towards, pixels) => {
      const share = pixels / board.unitX / (D.distance(place, towards) || 1);
      return [0, 1].map((axis) => place[axis] + share * (towards[axis] - place[axis]));
    };
    board.suspendUpdate();
    for (const shape of this.#shapes.splice(0).reverse()) board.removeObject(shape);

    const points = {};
    for (const [name, place] of Object.entries(drawing.points)) {
      const isChosen = chosen.point === name || this.#picked.includes(name);
      const colour = isChosen ? CHOSEN : INK;
      const look = { size: isChosen ? 7 : 3.5, fillColor: colour, strokeColor: colour, precision: REACH };
      const point = (points[name] = add("point", place, { name: "", withLabel: false, ...look }));
      point.rendNode.dataset.point = name;
      point.on("drag", () => {
        this.#dragged = D.moved(drawing, name, D.snapped(drawing, [point.X(), point.Y()], 9 / board.unitX, name));
        for (const [other, each] of Object.entries(points)) each.setPosition(JXG.COORDS_BY_USER, now().points[other]);
        board.update();
      });
      const turn = D.clearestWay(drawing, name);
      const label = () => now().points[name].map((x, axis) => x + (17 / board.unitX) * [Math.cos, Math.sin][axis](turn));
      write(name, label, { fontSize: 18, strokeColor: colour });
    }
    for (const { segment, circle } of D.strokes(drawing)) {
      if (segment) add("segment", segment.map((end) => points[end]), { ...still, ...pen(segment === chosen.segment) });
      if (!circle) continue;
      const centre = add("point", [() => D.disc(now(), circle).at], { name: "", visible: false });
      add("circle", [centre, () => D.disc(now(), circle).radius], { ...still, ...pen(circle === chosen.circle) });
    }
    for (const [label, names] of [...Object.entries(drawing.angles), ...Object.entries(drawing.lines)]) {
      const place = () => {
        const [a, b, c] = names.map((name) => now().points[name]);
        if (!c) return beside(beside(b, a, 40), [b[0] - a[1] + b[1], b[1] + a[0] - b[0]], 18);
        const [p, q] = [beside(b, a, 30), beside(b, c, 30)];
        return beside(b, [(p[0] + q[0]) / 2, (p[1] + q[1]) / 2], 30);
      };
      write(label, place, { fontSize: 14, strokeColor: CHOSEN });
    }
    board.unsuspendUpdate();
    this.#describe(chosen);
  }

  #describe({ point, segment, circle }) {
    const called = (point && `Point ${point}`) ?? (segment && `Segment ${segment.join("")}`) ?? (circle && "Circle");
    this.say(called ?? PROMPTS[this.#tool][this.#picked.length]);
    this.find("[data-do=delete]").hidden = !this.#chosen;
    this.find("[data-do=undo]").disabled = !this.#past.length;
    this.find(".rename").hidden = !point;
    this.find("[data-field=point]").value = point ?? "";
    this.find("[data-field=labels]").value = D.labelsOf(this.drawing);
  }
}
