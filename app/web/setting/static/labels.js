// Papers are filed under their part's label. So a saved part keeps its label, and a new one never takes a used one.

const stemOf = (label) => label.match(/^\d+/)?.[0];

// `saved` holds the parts whose labels are settled, and `used` every label that the assignment has ever had.
export function relabel(questions, saved, used) {
  const stems = new Set([...used].map(stemOf));
  const taken = new Set(used);
  for (const { parts } of questions) {
    let stem = parts.filter((part) => saved.has(part)).map((part) => stemOf(part.label)).find(Boolean);
    for (let n = 1; !stem; n++) if (!stems.has(String(n))) stem = String(n);
    stems.add(stem);
    // A part that was set as plain 1 stands for 1a.
    const letters = [..."abcdefghijklmnopqrstuvwxyz"].slice(taken.has(stem) ? 1 : 0);
    const candidates = [...(parts.length > 1 ? [] : [stem]), ...letters.map((letter) => stem + letter)];
    for (const part of parts.filter((each) => !saved.has(each))) {
      part.label = candidates.find((label) => !taken.has(label)) ?? `${stem}-${taken.size}`;
      taken.add(part.label);
    }
  }
}
