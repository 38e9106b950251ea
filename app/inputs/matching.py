"""Which column holds the work on which part. What the headings leave open is asked, and never guessed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from prooftrail.errors import InputError
from prooftrail.inputs.headings import label_in, words_of

UNLABELLED = "text"
"""The key of the text files that name no part."""


class Source(NamedTuple):
    """A column that may hold work, or several that hold one answer together, such as `Step 1` and `Step 2`."""

    place: str
    letter: str
    heading: str
    sample: str
    is_likely: bool = True
    """Else only its cells suggest work, or nothing does."""
    is_possible: bool = True
    """Else it is used only if it is chosen."""
    is_doubtful: bool = False
    """Nothing in its table looks like work, so even a lone column is asked about."""

    @property
    def key(self) -> str:
        return f"{self.place}!{self.letter}" if self.letter else UNLABELLED


class Match(NamedTuple):
    source: Source
    part: str | None
    is_open: bool


@dataclass
class Matching:
    """It serves one run, and keeps what it decided for each source."""

    goals: Mapping[str, str] = field(default_factory=lambda: {"": ""})
    """By the label of each part."""
    choices: Mapping[str, str | None] = field(default_factory=dict)
    """A part's label, or None to leave it out, by a source's key, heading or letter."""
    matches: list[Match] = field(default_factory=list)
    _used: dict[str, str] = field(default_factory=dict)

    @property
    def open(self) -> list[Source]:
        return [match.source for match in self.matches if match.is_open]

    def match(self, sources: Sequence[Source]) -> list[Match]:
        """For the sources of one table."""
        chosen = self._chosen(sources)
        rest = [source for source in sources if source not in chosen and source.is_possible]
        free = [label for label in self.goals if label not in chosen.values()]
        likely = [source for source in rest if source.is_likely] or rest
        if len(self.goals) == 1:
            named = {source: free[0] for source in likely if free and len(likely) == 1 and not source.is_doubtful}
        else:
            said = {source: label for source in rest if (label := self._named(source.heading, sources)) in free}
            named = {source: label for source, label in said.items() if [*said.values()].count(label) == 1}
        parts = {**named, **chosen}
        # A question that is left over suggests that the form numbers them otherwise than the worksheet.
        left = [source for source in rest if source not in named and free]
        unsure = [source for source in left if source.is_likely] if set(self.goals) <= set(parts.values()) else left
        found = [Match(source, parts.get(source), source in unsure) for source in sources]
        self.matches += found
        return found

    def refuse_unused(self) -> None:
        if unused := [key for key in self.choices if key not in self._used and key != UNLABELLED]:
            raise InputError(f"--column: no column that could hold work is called {unused[0]!r}")

    def _chosen(self, sources: Sequence[Source]) -> dict[Source, str | None]:
        chosen: dict[Source, str | None] = {}
        for key, part in self.choices.items():
            if part is not None and part not in self.goals:
                raise InputError(f"there is no part {part!r}; the parts are {', '.join(self.goals) or 'unlabelled'}")
            found = [s for s in sources if key == s.key or (s.letter and key == s.heading)]
            found = found or [s for s in sources if key.upper() == s.letter]
            if found[1:]:
                raise InputError(f"several columns are called {key!r}; give the letter, such as {found[0].letter}")
            for source in found:
                if self._used.setdefault(key, source.heading) != source.heading:
                    raise InputError(f"the column {key} is not the same in every table; give its heading")
                chosen[source] = part
        return chosen

    def _named(self, heading: str, sources: Sequence[Source]) -> str | None:
        """By its label or by its goal, unless the two disagree."""
        # Moodle's numbers are places in the quiz, and not labels.
        if words_of(heading) == "response":
            count = sum(words_of(source.heading) == "response" for source in sources)
            if list(self.goals) != [str(n + 1) for n in range(count)]:
                return None
        labelled, said = label_in(heading, list(self.goals)), _spaced(heading)
        # `Find AC` is not the goal of `Find AC + BD`.
        asked = [
            label
            for label, goal in self.goals.items()
            if goal and re.search(rf"(?:^| ){re.escape(_spaced(goal).rstrip(' .?'))}(?:$| [.,;?(])", said)
        ]
        if labelled:
            return labelled[0] if not asked or labelled[0] in asked else None
        return asked[0] if len(asked) == 1 else None


def _spaced(text: str) -> str:
    return " ".join(re.findall(r"\w+|\S", text.casefold()))


def question_about(sources: Sequence[Source], labels: Sequence[str]) -> str:
    """For the command line."""
    if not (columns := [each for each in sources if each.letter and each.place == sources[0].place]):
        return f"{sources[0].place}: names no part; head each answer with its part, or give --part {labels[0]}"
    listed = ", ".join(f"{each.letter} {each.heading[:60]!r}" for each in columns[:10])
    first = columns[0]
    if len(labels) == 1:
        return f"{first.place}: which column holds the work: {listed}? Choose, as in --column {first.letter}"
    return (
        f"{first.place}: which part is in each of these columns: {listed}? The parts are {', '.join(labels)}. "
        f"Say, as in --column {first.letter}={labels[0]}, or --column {first.letter}=none to leave one out"
    )
