"""Decides, before any case has run, whether a program could tell a fork from a cold start.

A forked case has its objects at other addresses, and more modules loaded. Addresses reach a program
through `id`, through `hash`, and through the order of a set. A doubt costs only time, so any use of
these that is not plainly harmless counts.
"""

# The module `ast` would load others, which a cold start does not have.
import _ast
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Reading more source than this would cost more than forking saves.
MOST_BYTES = 1 << 20
TELLING_NAMES = {"get_ipython", "id"}
TELLING_ATTRIBUTES = {"modules", "_getframe"}
TELLING_MODULES = {"gc", "inspect", "psutil", "resource", "tracemalloc", "weakref"}
SET_TYPES = {"frozenset", "set"}
ORDERLESS_METHODS = {"add", "clear", "discard", "remove", "update"}


def is_forkable(root: str) -> bool:
    folders = os.walk(root)
    paths = [os.path.join(at, name) for at, _, names in folders for name in names]
    sources = [path for path in paths if path.lower().endswith((".py", ".pyw"))]
    if sum(map(os.path.getsize, sources)) > MOST_BYTES:
        return False
    parents: dict[Any, Any] = {}
    for path in sources:
        with open(path, "rb") as source:
            try:
                parents.update(parents_in(compile(source.read(), path, "exec", _ast.PyCF_ONLY_AST)))
            except (SyntaxError, ValueError):
                # A file that does not compile cannot run either.
                continue
    return not any(is_telling(node, parents) for node in parents) and not walks_a_set(parents)


def parents_in(tree: "Any") -> "dict[Any, Any]":
    """Maps each node of the tree to the one that holds it."""
    parents: dict[Any, Any] = {}
    pending = [tree]
    while pending:
        node = pending.pop()
        for field in node._fields:
            value = getattr(node, field, None)
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, _ast.AST):
                    parents[child] = node
                    pending.append(child)
    return parents


def name_of(node: "Any") -> "str | None":
    """Gives `seen` for both `seen` and `self.seen`."""
    if isinstance(node, _ast.Name):
        return node.id
    return node.attr if isinstance(node, _ast.Attribute) else None


def is_telling(node: "Any", parents: "dict[Any, Any]") -> bool:
    if isinstance(node, _ast.Name) and node.id == "hash":
        return not is_in_a_hash_method(node, parents)
    if isinstance(node, _ast.Name):
        return node.id in TELLING_NAMES
    if isinstance(node, _ast.Attribute):
        return node.attr in TELLING_ATTRIBUTES
    if isinstance(node, _ast.alias):
        return node.name in TELLING_MODULES | TELLING_ATTRIBUTES
    return isinstance(node, _ast.ImportFrom) and node.module in TELLING_MODULES


def is_in_a_hash_method(node: "Any", parents: "dict[Any, Any]") -> bool:
    while node in parents and not isinstance(node, _ast.FunctionDef):
        node = parents[node]
    return getattr(node, "name", None) == "__hash__"


def walks_a_set(parents: "dict[Any, Any]") -> bool:
    """Whether some set is used for more than to ask what it holds."""
    holders = set()
    for node, parent in parents.items():
        if isinstance(node, _ast.Name) and node.id in SET_TYPES:
            # As in the annotation `set[str]`, which makes no set.
            if isinstance(parent, (_ast.Subscript, _ast.AnnAssign, _ast.arg)):
                continue
            if getattr(parent, "func", None) is not node:
                return True
            made = parent
        elif isinstance(node, (_ast.Set, _ast.SetComp)):
            made = node
        else:
            continue
        holder = holder_of(made, parents)
        if holder is None and not is_only_asked(made, parents):
            return True
        holders.add(holder)
    holders.discard(None)
    uses = [node for node in parents if name_of(node) in holders]
    reads = [node for node in uses if isinstance(node.ctx, _ast.Load)]
    return not all(is_only_asked(node, parents) for node in reads)


def holder_of(value: "Any", parents: "dict[Any, Any]") -> "str | None":
    """The one name to which the value is assigned."""
    parent = parents[value]
    if isinstance(parent, _ast.AnnAssign):
        return name_of(parent.target)
    if isinstance(parent, _ast.Assign) and len(parent.targets) == 1:
        return name_of(parent.targets[0])
    if not isinstance(parent, _ast.Tuple):
        return None
    # As in `heap, seen = [], set()`.
    targets = getattr(parents[parent], "targets", [])
    names = getattr(targets[0], "elts", []) if len(targets) == 1 else []
    return name_of(names[parent.elts.index(value)]) if len(names) == len(parent.elts) else None


def is_only_asked(value: "Any", parents: "dict[Any, Any]") -> bool:
    parent = parents[value]
    if isinstance(parent, _ast.Attribute):
        return parent.attr in ORDERLESS_METHODS
    if isinstance(parent, _ast.Call):
        return name_of(parent.func) == "len"
    return isinstance(parent, _ast.Compare)
