// A drawing as the figure editor holds it, and every change that can be made to one. Nothing here touches the page.
// A place is [x, y]. Segments, angles and a circle's `through` are lists of points' names.

export const POINT_NAME = /^[A-Z]('{1,2}|\d{1,2})?$/;
const EXACT = 0.012;

export const plain = (name) => name.normalize("NFKC").replace(/[_{}]/g, "").replace(/[′’]/g, "'");
export const namesIn = (text) => plain([text ?? ""].flat().join("")).match(/[A-Z][\d']*/g) ?? [];
export const distance = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]);
const between = (p, q, t) => [p[0] + t * (q[0] - p[0]), p[1] + t * (q[1] - p[1])];
const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v)]));

export function fromFields(fields = {}) {
  return {
    points: Object.fromEntries(Object.entries(fields.points ?? {}).map(([name, place]) => [plain(name), place])),
    segments: (fields.segments ?? []).map(namesIn),
    circles: (fields.circles ?? []).map((each) => ({
      centre: namesIn(each.centre)[0] ?? null,
      through: namesIn(each.through),
      radius: each.radius ?? null,
    })),
    angles: mapValues(fields.angles ?? {}, namesIn),
    lines: mapValues(fields.lines ?? {}, namesIn),
  };
}

export function toFields(drawing) {
  const joined = (names) => names.join("");
  return {
    points: mapValues(drawing.points, (place) => place.map((x) => Number(x.toPrecision(6)))),
    segments: drawing.segments.map(joined),
    circles: drawing.circles.map((each) => ({ ...each, through: joined(each.through) })),
    angles: mapValues(drawing.angles, joined),
    lines: mapValues(drawing.lines, joined),
  };
}

// The points that fix a circle. Any others in `through` only ride on it.
const handles = ({ centre, through, radius }) =>
  centre ? [centre, ...through.slice(0, radius ? 0 : 1)] : through.slice(0, 3);

export function disc(drawing, circle) {
  const [a, b, c] = handles(circle).map((name) => drawing.points[name]);
  if (circle.centre) return { at: a, radius: circle.radius ?? distance(a, b) };
  const [px, py, qx, qy] = [b[0] - a[0], b[1] - a[1], c[0] - a[0], c[1] - a[1]];
  const [p, q, d] = [px * px + py * py, qx * qx + qy * qy, 2 * (px * qy - py * qx) || 1e-9];
  const at = [a[0] + (qy * p - py * q) / d, a[1] + (px * q - qx * p) / d];
  return { at, radius: distance(at, a) };
}

function along(p, q, place) {
  return ((place[0] - p[0]) * (q[0] - p[0]) + (place[1] - p[1]) * (q[1] - p[1])) / (distance(p, q) ** 2 || 1);
}

// A stroke is a segment or a circle, with the points that fix it.
export function strokes(drawing) {
  return [
    ...[...drawing.segments, ...Object.values(drawing.lines)].map((segment) => ({ segment, fixers: segment })),
    ...drawing.circles.map((circle) => ({ circle, fixers: handles(circle) })),
  ];
}

function foot(drawing, { segment, circle }, place) {
  if (circle) {
    const { at, radius } = disc(drawing, circle);
    return between(at, place, radius / (distance(at, place) || 1));
  }
  const [p, q] = segment.map((name) => drawing.points[name]);
  return between(p, q, Math.min(1, Math.max(0, along(p, q, place))));
}

export function strokesNear(drawing, place, reach) {
  const gap = (stroke) => distance(foot(drawing, stroke, place), place);
  return strokes(drawing)
    .filter((stroke) => gap(stroke) <= reach)
    .sort((one, other) => gap(one) - gap(other));
}

export function pointNear(drawing, place, reach) {
  const gap = (name) => distance(drawing.points[name], place);
  return Object.keys(drawing.points)
    .filter((name) => gap(name) <= reach)
    .sort((one, other) => gap(one) - gap(other))[0];
}

// Dropping onto each stroke in turn closes in on where they cross.
function onto(drawing, carriers, place) {
  for (let round = 0; round < 200; round++) for (const each of carriers) place = foot(drawing, each, place);
  return place;
}

// The checker refuses a point that is almost on a line, so one that is near it is put exactly on it.
export function snapped(drawing, place, reach, name) {
  const near = strokesNear(drawing, place, reach).filter((stroke) => !stroke.fixers.includes(name));
  const crossing = onto(drawing, near.slice(0, 2), place);
  return distance(crossing, place) <= 2 * reach ? crossing : onto(drawing, near.slice(0, 1), place);
}

function carriersOf(drawing, name) {
  const place = drawing.points[name];
  return strokes(drawing).filter(({ segment, circle, fixers }) => {
    if (fixers.includes(name)) return false;
    const size = circle ? disc(drawing, circle).radius : distance(...segment.map((end) => drawing.points[end]));
    return circle?.through.includes(name) || distance(foot(drawing, { segment, circle }, place), place) <= EXACT * size;
  });
}

// Points that lay on a segment or a circle stay on it, since the checker takes that from the drawing.
export function moved(drawing, name, place) {
  const bound = carriersOf(drawing, name).filter(({ circle }) => circle?.through.includes(name));
  const now = { ...drawing, points: { ...drawing.points, [name]: onto(drawing, bound, place) } };
  const riders = Object.keys(drawing.points)
    .filter((other) => other !== name)
    .map((other) => [other, carriersOf(drawing, other)]);
  const stirred = new Set([name]);
  for (let round = 0; round < 4; round++) {
    for (const [rider, carriers] of riders) {
      if (!carriers.some(({ fixers }) => fixers.some((each) => stirred.has(each)))) continue;
      const [was, ends] = [drawing.points[rider], carriers.find(({ segment }) => segment)?.segment];
      const share = ends && along(...ends.map((end) => drawing.points[end]), was);
      now.points[rider] = onto(now, carriers, ends ? between(...ends.map((end) => now.points[end]), share) : was);
      stirred.add(rider);
    }
  }
  return now;
}

export const freeName = (drawing) => [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((name) => !(name in drawing.points));
export const withPoint = (drawing, name, place) => ({ ...drawing, points: { ...drawing.points, [name]: place } });
const isSame = (one, other) => String([...one].sort()) === String([...other].sort());

export function withSegment(drawing, ends) {
  if (drawing.segments.some((each) => isSame(each, ends))) return drawing;
  return { ...drawing, segments: [...drawing.segments, ends] };
}

export function withCircle(drawing, centre, through) {
  if (drawing.circles.some((each) => each.centre === centre && isSame(each.through, through))) return drawing;
  return { ...drawing, circles: [...drawing.circles, { centre, through, radius: null }] };
}

export function renamed(drawing, old, name) {
  const one = (each) => (each === old ? name : each);
  const all = (names) => names.map(one);
  return {
    points: Object.fromEntries(Object.entries(drawing.points).map(([each, place]) => [one(each), place])),
    segments: drawing.segments.map(all),
    circles: drawing.circles.map((each) => ({ ...each, centre: one(each.centre), through: all(each.through) })),
    angles: mapValues(drawing.angles, all),
    lines: mapValues(drawing.lines, all),
  };
}

export function without(drawing, { point, segment, circle }) {
  const stays = (names) => !names.includes(point) && !(segment && isSame(names, segment));
  const kept = (named) => Object.fromEntries(Object.entries(named).filter(([, names]) => stays(names)));
  const circles = drawing.circles
    .filter((each) => each !== circle)
    .map((each) => {
      const through = each.through.filter((name) => name !== point);
      if (each.centre === point) return { centre: null, through, radius: null };
      return { ...each, through, radius: each.centre && !through.length ? disc(drawing, each).radius : each.radius };
    });
  return {
    points: Object.fromEntries(Object.entries(drawing.points).filter(([name]) => name !== point)),
    segments: drawing.segments.filter(stays),
    circles: circles.filter((each) => each.centre || each.through.length > 2),
    angles: kept(drawing.angles),
    lines: kept(drawing.lines),
  };
}

export function labelsOf(drawing) {
  const named = [...Object.entries(drawing.angles), ...Object.entries(drawing.lines)];
  return named.map(([label, names]) => `${label} = ${names.join("")}`).join(", ");
}

// Throws a sentence for the teacher.
export function withLabels(drawing, text) {
  const [angles, lines] = [[], []];
  for (const entry of text.split(/[,;]/).filter((each) => each.trim())) {
    const [label, points] = entry.split(/[=:]/).map((each) => each.trim());
    const names = namesIn(points);
    if (!label || ![2, 3].includes(names.length)) throw new Error(`Write “${entry.trim()}” as x = ABC, or as l = AB.`);
    const lacking = names.find((name) => !(name in drawing.points));
    if (lacking) throw new Error(`The figure has no point ${lacking}.`);
    (names.length === 3 ? angles : lines).push([label, names]);
  }
  return { ...drawing, angles: Object.fromEntries(angles), lines: Object.fromEntries(lines) };
}

// The middle of the box that holds it all, and half its width and height.
export function extent(drawing) {
  const discs = drawing.circles.map((each) => disc(drawing, each));
  const corners = discs.flatMap(({ at, radius }) => [-radius, radius].map((r) => [at[0] + r, at[1] + r]));
  const places = [...Object.values(drawing.points), ...corners];
  if (places.length < 2) return { middle: places[0] ?? [0, 0], half: [5, 5] };
  const spans = [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...places.map((place) => place[axis]))));
  return { middle: spans.map(([low, high]) => (low + high) / 2), half: spans.map(([low, high]) => (high - low) / 2) };
}

// The direction from a point, in radians, in which its label has most room. Outwards is preferred.
export function clearestWay(drawing, name) {
  const { middle, half } = extent(drawing);
  const [place, step] = [drawing.points[name], Math.max(...half) / 12];
  const merit = (turn) => {
    const label = [place[0] + step * Math.cos(turn), place[1] + step * Math.sin(turn)];
    const room = Math.min(step, ...strokes(drawing).map((each) => distance(foot(drawing, each, label), label)));
    return room + distance(label, middle) / 10;
  };
  const turns = Array.from({ length: 16 }, (_, n) => (n * Math.PI) / 8).map((turn) => [merit(turn), turn]);
  return turns.sort((one, other) => other[0] - one[0])[0][1];
}
