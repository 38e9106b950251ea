"""Strategies from pydantic types. Small values come often, so that one command names what another made."""

from collections import abc
from collections.abc import Sequence
from functools import partial
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from hypothesis import strategies as st
from pydantic import AliasChoices, BaseModel, JsonValue, ValidationError
from pydantic.fields import FieldInfo

_LIMITS = ("ge", "gt", "le", "lt", "min_length", "max_length", "pattern", "multiple_of")
_MOST_ITEMS = 4


def instances(model: type[BaseModel], within: tuple[type, ...] = ()) -> st.SearchStrategy[Any]:
    """Where a validator objects, the value is the bare fields: filtering them out would abandon a whole walk."""
    if within.count(model) > 1:
        return st.nothing()
    required: dict[str, st.SearchStrategy[Any]] = {}
    optional: dict[str, st.SearchStrategy[Any]] = {}
    for name, field in model.model_fields.items():
        values = _values(field.annotation, field.metadata, (*within, model))
        (required if field.is_required() else optional)[_input_name(name, field)] = values
    return st.fixed_dictionaries(required, optional=optional).map(partial(_validated, model))


def _validated(model: type[BaseModel], fields: dict[str, Any]) -> object:
    try:
        return model.model_validate(fields)
    except ValidationError:
        return fields


def _input_name(name: str, field: FieldInfo) -> str:
    alias = field.validation_alias
    first = alias.choices[0] if isinstance(alias, AliasChoices) else alias
    return first if isinstance(first, str) else name


def _values(kind: Any, metadata: Sequence[Any], within: tuple[type, ...]) -> st.SearchStrategy[Any]:
    if kind in (Any, object, JsonValue):
        return st.none() | st.booleans() | _integers({}) | _strings({})
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _values(arguments[0], [*arguments[1:], *metadata], within)
    if origin in (Union, UnionType):
        return st.one_of([_values(each, metadata, within) for each in arguments])
    if origin is None and isinstance(kind, type) and issubclass(kind, BaseModel):
        return instances(kind, within)
    marks = [mark for each in metadata for mark in (each.metadata if isinstance(each, FieldInfo) else [each])]
    limits = {name: getattr(mark, name) for mark in marks for name in _LIMITS if getattr(mark, name, None) is not None}
    if kind in _SCALARS:
        return _SCALARS[kind](limits)
    if not arguments or origin not in (tuple, list, set, frozenset, abc.Sequence, dict, abc.Mapping):
        return st.from_type(kind)
    parts = [_values(each, (), within) for each in arguments if each is not ...]
    if origin is tuple and ... not in arguments:
        return st.tuples(*parts)
    least = limits.get("min_length", 0)
    most = min(limits.get("max_length", least + _MOST_ITEMS), least + _MOST_ITEMS)
    if origin in (dict, abc.Mapping):
        return st.dictionaries(parts[0], parts[1], min_size=least, max_size=most)
    if parts[0].is_empty:
        most = least = 0
    return st.lists(parts[0], min_size=least, max_size=most).map(tuple if origin is abc.Sequence else origin)


def _integers(limits: dict[str, Any]) -> st.SearchStrategy[int]:
    low = limits["gt"] + 1 if "gt" in limits else limits.get("ge")
    high = limits["lt"] - 1 if "lt" in limits else limits.get("le")
    near = low if low is not None else 0 if high is None else min(0, high - 3)
    values = st.integers(near, near + 3 if high is None else min(near + 3, high)) | st.integers(low, high)
    return values.map(lambda value: value - value % limits.get("multiple_of", 1))


def _floats(limits: dict[str, Any]) -> st.SearchStrategy[float]:
    low, high = limits.get("gt", limits.get("ge")), limits.get("lt", limits.get("le"))
    return st.floats(
        low, high, exclude_min="gt" in limits, exclude_max="lt" in limits, allow_nan=False, allow_infinity=False
    )


def _strings(limits: dict[str, Any]) -> st.SearchStrategy[str]:
    if "pattern" in limits:
        return st.from_regex(limits["pattern"], fullmatch=True)
    least = limits.get("min_length", 0)
    names = st.sampled_from([letter * max(least, 1) for letter in "abc"])
    return names | st.text(min_size=least, max_size=limits.get("max_length"))


_SCALARS: dict[type, abc.Callable[[dict[str, Any]], st.SearchStrategy[Any]]] = {
    int: _integers,
    float: _floats,
    str: _strings,
}
