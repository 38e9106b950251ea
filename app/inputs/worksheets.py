"""A worksheet and its roster, from a file or a host, and the problem that each of its parts poses."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import ascii_lowercase
from typing import Any, NamedTuple

from pydantic import ValidationError

from prooftrail.domain.assignment.worksheet import Part, Pupil, Question, Worksheet, collection_of
from prooftrail.domain.solution.submission import Problem
from prooftrail.errors import InputError, explain
from prooftrail.inputs.documents import read_documents
from prooftrail.inputs.keys import refuse_unknown
from prooftrail.inputs.limits import MAX_PARTS, MAX_PUPILS, at_most, refuse_outsized
from prooftrail.inputs.problems import problem_from
from prooftrail.inputs.text import LEGACY_ENCODING
from prooftrail.inputs.values import given_name, given_text

_KEYS = ("name", "title", "mode", "roster", "questions")
_OF_A_PART = ("label", "marks", "uses")
_OF_A_PROBLEM = (*Problem.model_fields, "text")


class Setting(NamedTuple):
    name: str | None
    worksheet: Worksheet
    roster: tuple[Pupil, ...] = ()


def read_worksheet(path: Path, encoding: str = LEGACY_ENCODING) -> Setting:
    documents = read_documents(path, encoding)
    if len(documents) != 1:
        raise InputError(f"{path}: should hold one worksheet, with `questions`")
    place, fields = documents[0]
    if isinstance(fields, InputError):
        raise fields
    setting = given_worksheet(fields, place)
    return setting._replace(name=setting.name or path.stem)


def given_worksheet(fields: object, place: str = "worksheet") -> Setting:
    if not isinstance(fields, Mapping) or not isinstance(fields.get("questions"), list) or not fields["questions"]:
        raise InputError(f"{place}: should be a mapping with a list of `questions`")
    refuse_outsized(fields, place)
    refuse_unknown(fields, _KEYS, place)
    roster = fields.get("roster") or []
    if not isinstance(roster, list):
        raise InputError(f"{place}: `roster` should be a list of names")
    at_most(MAX_PUPILS, len(roster), "pupils", place)
    questions = [_question(each, n, f"{place}, question {n}") for n, each in enumerate(fields["questions"], 1)]
    at_most(MAX_PARTS, sum(len(question.parts) for question in questions), "parts", place)
    try:
        title, mode = given_text(str(fields.get("title") or ""), "title"), str(fields.get("mode") or "test").lower()
        worksheet = Worksheet.model_validate({"title": title, "mode": mode, "questions": questions})
    except ValidationError as error:
        raise InputError(f"{place}: {explain(error)}") from error
    list(problems_of("worksheet", worksheet, place))
    name = None if fields.get("name") is None else given_name(fields["name"], f"{place}: name")
    pupils = tuple(_pupil(each, f"{place}, roster entry {n}") for n, each in enumerate(roster, 1))
    if twice := next((each for n, each in enumerate(pupils) if each.id in {p.id for p in pupils[:n]}), None):
        raise InputError(f"{place}: the roster has {twice.id} twice; give each namesake a `number`")
    return Setting(name, worksheet, pupils)


def as_fields(worksheet: Worksheet) -> dict[str, Any]:
    """What `given_worksheet` makes it from."""
    questions = [
        {**question.fields, "parts": [_part_fields(part) for part in question.parts]}
        for question in worksheet.questions
    ]
    return {"title": worksheet.title, "mode": worksheet.mode, "questions": questions}


def _part_fields(part: Part) -> dict[str, Any]:
    return {**part.fields, "label": part.label, "marks": part.marks, "uses": list(part.uses)}


def _pupil(entry: object, place: str) -> Pupil:
    fields = entry if isinstance(entry, Mapping) else {"name": entry}
    refuse_unknown(fields, ("name", "number", "email"), place)
    number, email = (
        given_name(fields[key], f"{place}: {key}") if fields.get(key) else "" for key in ("number", "email")
    )
    name = given_name(fields.get("name"), f"{place}: name")
    return Pupil(id=number or name, name=name, number=number, email=email)


def _question(fields: object, n: int, place: str) -> Question:
    if not isinstance(fields, Mapping):
        raise InputError(f"{place}: should be a mapping, with a `goal` or with `parts`")
    own = {key: value for key, value in fields.items() if key not in ("parts", *_OF_A_PART)}
    refuse_unknown(own, (*_OF_A_PROBLEM, "parts", *_OF_A_PART), place)
    listed = fields.get("parts") or [{key: fields[key] for key in _OF_A_PART if key in fields}]
    if not isinstance(listed, list) or len(listed) > len(ascii_lowercase):
        raise InputError(f"{place}: `parts` should be a list of at most {len(ascii_lowercase)}")
    if "parts" in fields and "marks" in fields:
        raise InputError(f"{place}: give `marks` to each of its parts, and not to the question")
    stem = given_name(fields["label"], f"{place}: label") if "parts" in fields and "label" in fields else str(n)
    parts: list[Part] = []
    for letter, each in zip(ascii_lowercase, listed, strict=False):
        label = stem + letter * ("parts" in fields)
        parts.append(_part(each, label, parts, f"{place}{letter * ('parts' in fields)}"))
    try:
        return Question(fields=own, parts=tuple(parts))
    except ValidationError as error:
        raise InputError(f"{place}: {explain(error)}") from error


def _part(fields: object, label: str, earlier: list[Part], place: str) -> Part:
    if not isinstance(fields, Mapping):
        raise InputError(f"{place}: a part should be a mapping with a `goal` and `marks`")
    refuse_unknown(fields, (*_OF_A_PROBLEM, *_OF_A_PART), place)
    if fields.get("marks") is None:
        raise InputError(f"{place}: say how many `marks` it carries")
    if fields.get("label") is not None:
        label = fields["label"] and given_name(fields["label"], f"{place}: label")
    said, uses = fields.get("uses"), []
    for name in [part.label for part in earlier] if said is None else said if isinstance(said, list) else [said]:
        found = [part.label for part in earlier if str(name) in (part.label, part.label.lstrip("0123456789"))]
        if not found:
            raise InputError(f"{place}: it `uses` {name}, which is no earlier part of this question")
        uses += found[:1]
    own = {key: value for key, value in fields.items() if key not in _OF_A_PART}
    try:
        return Part.model_validate({"label": label, "marks": fields["marks"], "fields": own, "uses": uses})
    except ValidationError as error:
        raise InputError(f"{place}: {explain(error)}") from error


def problems_of(name: str, worksheet: Worksheet, place: str = "worksheet") -> Iterator[tuple[Part, Problem]]:
    """A part has its question's fields, and the givens of the parts up to it: in algebra, of those it uses."""
    for question in worksheet.questions:
        holding: list[Part] = []
        for part in question.parts:
            is_algebra = {**question.fields, **part.fields}.get("subject") == "algebra"
            holding = [*(each for each in holding if not (is_algebra and _is_set_anew(part, each))), part]
            used = (each.fields for each in holding if not is_algebra or each.label in (*part.uses, part.label))
            givens = [given for each in (question.fields, *used) for given in _listed(each.get("givens"))]
            texts = (each.get("text") or each.get("problem_text_en") for each in (question.fields, part.fields))
            fields = {**question.fields, **part.fields, "givens": givens}
            fields |= {"text": None, "problem_text_en": " ".join(str(text) for text in texts if text)}
            known = {key: value for key, value in fields.items() if value is not None}
            yield part, problem_from(known, collection_of(name, part.label), f"{place}, part {part.label or 1}")


def _is_set_anew(part: Part, earlier: Part) -> bool:
    """It asks the same of another equation, as in a list to solve. An inequality only narrows an equation."""

    def asked(each: Part) -> tuple[list[str], set[str], str]:
        goal = str(each.fields.get("goal") or "")
        stated = " ".join(map(str, (goal, *_listed(each.fields.get("givens")))))
        return goal.casefold().split()[:1], set(re.findall(r"\b[A-Za-z]\b", goal)), re.sub("[<>!]=", "<", stated)

    (verb, letters, stated), (old_verb, old_letters, old_stated) = asked(part), asked(earlier)
    is_the_same = verb == old_verb and (letters == old_letters or not (letters and old_letters))
    return is_the_same and ("=" in stated or ("=" not in old_stated and bool(part.fields.get("givens"))))


def _listed(givens: object) -> list[object]:
    if isinstance(givens, str):
        return [line.strip() for line in givens.splitlines() if line.strip()]
    return list(givens) if isinstance(givens, list) else [givens] * (givens is not None)
