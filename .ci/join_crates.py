"""Join rustdoc's JSON for several crates into that of one crate, with a module for each.

cargo-semver-checks reads one crate at a time, and cannot see an item that is re-exported from
another. In the joined crate it can, so a type may move between crates and still be checked.

Usage: join_crates.py OUTPUT CRATE.json...
"""

import json
import sys
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any

Json = Any

# The keys under which rustdoc refers to items by their numbers.
REFERENCES = {
    *("id", "root", "parent", "links"),
    *("items", "fields", "tuple", "variants", "impls", "implementations"),
}


def renumber(value: Json, new: Callable[[int], int], key: str = "") -> Json:
    """Give a copy of a JSON value, with each item's number replaced."""
    if isinstance(value, dict):
        return {k: renumber(v, new, key if key == "links" else k) for k, v in value.items()}
    if isinstance(value, list):
        return [renumber(item, new, key) for item in value]
    return new(value) if key in REFERENCES and isinstance(value, int) else value


def add(crate: Json, joined: Json, numbers: dict[Hashable, int]) -> int:
    """Add a crate's items to the joined crate, and give the number of its root module."""
    name = crate["index"][str(crate["root"])]["name"]

    def new(old: int) -> int:
        # Each crate has its own number for an item, but all know it by where it is defined.
        known = crate["paths"].get(str(old))
        identity = (known["kind"], *known["path"]) if known else (name, old)
        return numbers.setdefault(identity, len(numbers))

    for table in ("index", "paths"):
        for old, entry in crate[table].items():
            # What a crate says of its own item outranks what others say of it.
            if entry["crate_id"] == 0 or new(int(old)) not in joined[table]:
                joined[table][new(int(old))] = renumber(entry, new)
    return new(crate["root"])


def join(crates: list[Json]) -> Json:
    """Give one crate, in which each of these is a public module."""
    first = crates[0]
    joined = first | {"root": 0, "index": {}, "paths": {}}
    numbers: dict[Hashable, int] = {"the root": 0}
    modules = [add(crate, joined, numbers) for crate in crates]
    for module in modules:
        joined["index"][module]["inner"]["module"]["is_crate"] = False
    inner = {"module": {"is_crate": True, "is_stripped": False, "items": modules}}
    root = {"id": 0, "name": "crates", "links": {}, "inner": inner}
    joined["index"][0] = first["index"][str(first["root"])] | root
    return joined


if __name__ == "__main__":
    output, *inputs = map(Path, sys.argv[1:])
    output.write_text(json.dumps(join([json.loads(path.read_bytes()) for path in inputs])))
