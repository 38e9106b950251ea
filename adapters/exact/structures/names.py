"""The structure that a name stands for. The whole name must match: "the extended Fano plane" names nothing."""

import re
from collections.abc import Callable
from typing import TypeAlias

from prooftrail.adapters.exact.structures import geometries, graphs, groups
from prooftrail.adapters.exact.structures.structure import Structure, prime_power
from prooftrail.adapters.notation.numerals import ON_THE_LINE

_N = r"([1-9]\d{0,6})"
_OBJECTS = "(?:letters|elements|points|symbols|objects)"
_LINEAR = {
    "general linear": "GL",
    "special linear": "SL",
    "projective general linear": "PGL",
    "projective linear": "PGL",
    "projective special linear": "PSL",
}
_Either: TypeAlias = Callable[[object, bool, bool], bool]
SYMBOL = re.compile(rf"([ACDKQSVZ])_?{_N}(?:,{_N})?")


def look_up(name: str, either: _Either) -> Structure | None:
    """`either` settles a doubt, as when C5 may be a group or a graph. The name has no article."""
    if found := re.fullmatch(rf"(?:dihedral group )?D_?{_N},? (?:of order \1|\(of order \1\))", name):
        return _group(f"dihedral group of order {found[1]}", either)
    if found := re.fullmatch(r"([a-z ]+?) (\S*[A-Z]\S*)", name):
        return _described(found[1], found[2], either)
    return _symbol(name, "", either) or _group(name, either) or _geometry(name) or _graph(name)


def _described(words: str, symbol: str, either: _Either) -> Structure | None:
    """ "the symmetric group S5": the words have to fit the symbol."""
    letters = {
        "(?:finite )?group": r".+",
        "symmetric group": r"S_?\d+",
        "alternating group": r"A_?\d+",
        "cyclic group": r"[CZ]_?\d+",
        "dihedral group": r"D_?\d+",
        "(?:generali[sz]ed )?quaternion group": r"Q_?\d+",
        "(?:finite )?projective plane": r"PG.+",
        "graph": r"[CKQ].+",
        "complete graph": r"K_?\d+",
        "complete bipartite graph": r"K.*,.+",
        "cycle(?: graph)?": r"C_?\d+",
        "hypercube(?: graph)?": r"Q_?\d+",
    } | {f"{family} group": rf"{short}[_(\d].+" for family, short in _LINEAR.items()}
    if any(re.fullmatch(said, words) and re.fullmatch(form, symbol) for said, form in letters.items()):
        return _symbol(symbol, "group" if words.endswith("group") else "graph", either)
    return _geometry(f"{words} {symbol}")


def _symbol(symbol: str, kind: str, either: _Either) -> Structure | None:
    if found := re.fullmatch(rf"(P?[GS]L|PG)(?:\({_N},|_?{_N}\()F?{_N}(?:\^(\d))?\)", symbol):
        family, n, q = found[1], int(found[2] or found[3]), int(found[4]) ** int(found[5] or 1)
        if q > 10**7 or not prime_power(q):
            return None
        if family == "PG":
            return geometries.plane(q, True) if n == 2 else None
        return groups.linear(family, n, q)
    if found := re.fullmatch(rf"(sym|alt)\({_N}\)", symbol):
        return (groups.symmetric if found[1] == "sym" else groups.alternating)(int(found[2]))
    if not (found := SYMBOL.fullmatch(re.sub(r"^K\((\d+,\d+)\)$", r"K\1", symbol))):
        return None
    letter, n = found[1], int(found[2])
    if found[3]:
        return graphs.complete_bipartite(n, int(found[3])) if letter == "K" and kind != "group" else None
    group: Callable[[], Structure] | None = {
        "A": lambda: groups.alternating(n),
        "S": lambda: groups.symmetric(n),
        "C": lambda: groups.cyclic(n),
        "Z": lambda: groups.cyclic(n),
        "D": lambda: groups.dihedral(n // 2 if n % 2 == 0 and either("dihedral", False, True) else n),
    }.get(letter)
    if letter in "KV" and n == 4:
        group = _klein
    if letter == "Q" and n >= 8 and n.bit_count() == 1:
        group = lambda: groups.quaternion(n)  # noqa: E731
    graph = {"K": graphs.complete, "Q": graphs.hypercube, "C": graphs.cycle if n > 2 else None}.get(letter)
    if not kind:
        kind = "graph" if graph else "group"
        if graph and group and either(letter, letter != "K", letter == "K"):
            kind = "group"
    if kind == "group":
        return group() if group else None
    return graph(n) if graph else None


def _klein() -> Structure:
    return groups.direct_product(groups.cyclic(2), groups.cyclic(2))


def _group(name: str, either: _Either) -> Structure | None:
    if re.fullmatch(r"klein(?:'s)? (?:4[- ])?group(?: [VK](?:_?4)?)?", name):
        return _klein()
    if name == "quaternion group":
        return groups.quaternion(8)
    if name == "trivial group":
        return groups.cyclic(1)
    if found := re.fullmatch(rf"(symmetric|alternating) group (?:on {_N} {_OBJECTS}|of degree {_N})", name):
        return (groups.symmetric if found[1] == "symmetric" else groups.alternating)(int(found[2] or found[3]))
    if found := re.fullmatch(rf"(cyclic|dihedral) group (?:of order {_N}|with {_N} elements)", name):
        n = int(found[2] or found[3])
        return groups.cyclic(n) if found[1] == "cyclic" else None if n % 2 else groups.dihedral(n // 2)
    if found := re.fullmatch(r"\(?([A-Z]_?\d+)\)?(?:\^(\d)|([²³⁴-⁹]))", name):
        name = "·".join([found[1]] * int(found[2] or found[3].translate(ON_THE_LINE)))
    name = re.sub(r"^(?:direct product|group) (?:of (\S+) and )?", lambda m: f"{m[1]}·" if m[1] else "", name)
    factors = [_symbol(factor.strip(), "group", either) for factor in name.split("·")]
    known = [factor for factor in factors if isinstance(factor, groups.Group)]
    return groups.direct_product(*known) if 1 < len(known) == len(factors) < 10 else None


def _geometry(name: str) -> Structure | None:
    if name in ("fano plane", "smallest projective plane", "smallest finite projective plane"):
        return geometries.plane(2, True)
    over = rf"over (?:F{_N}|the (?:finite )?field (?:with|of) {_N} elements)"
    if found := re.fullmatch(rf"(?:finite )?projective plane (?:of order {_N}|{over})", name):
        return geometries.plane(int(found[1] or found[2] or found[3]), not found[1])
    name = name.replace("regular hexahedron", "cube").removeprefix("regular ")
    return geometries.solid(name) if name in geometries.SOLIDS else None


def _graph(name: str) -> Structure | None:
    if name.endswith(" graph"):
        word = name.removesuffix(" graph")
        word = geometries.SOLIDS.get(word, word)
        if word in graphs.NAMED or word in graphs.CONSTRUCTED:
            return graphs.named(word)
    if found := re.fullmatch(rf"complete graph (?:on|with) {_N} vertices", name):
        return graphs.complete(int(found[1]))
    if found := re.fullmatch(rf"cycle(?: graph)? (?:(?:on|with) {_N} vertices|of length {_N})|{_N}-cycle", name):
        n = int(found[1] or found[2] or found[3])
        return graphs.cycle(n) if n > 2 else None
    if found := re.fullmatch(rf"{_N}(?:-dimensional |D |-)(?:hyper)?cube(?: graph)?", name):
        return graphs.hypercube(int(found[1]))
    return graphs.hypercube(4) if name in ("tesseract", "tesseract graph") else None
