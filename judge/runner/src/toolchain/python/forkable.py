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
    sources = sources_under(root)
    if sum(map(os.path.getsize, sources)) > MOST_BYTES:
        return False
    parents: dict[Any, Any] = {}
    for path in sources:
        with open(path, "rb") as source:
            try:
                tree = compile(source.read(), path, "exec", _ast.PyCF_ONLY_AST)
            except (SyntaxError, ValueError):
                # A file that does not compile cannot run either.
                continue
        parents.update(parents_in(tree))
    if any(is_telling(node, parents) for node in parents):
        return False
    return not walks_a_set(parents)


def sources_under(root: str) -> "list[str]":
    sources = []
    for folder, _, names in os.walk(root):
        for name in names:
            if name.lower().endswith((".py", ".pyw")):
                sources.append(os.path.join(folder, name))
    return sources


def parents_in(tree: "Any") -> "dict[Any, Any]":
    """Maps each node of the tree to the one that holds it."""
    parents: dict[Any, Any] = {}
    pending = [tree]
    while pending:
        node = pending.pop()
        for field in node._fields:
            value = getattr(node, field, None)
            children = value if isinstance(value, list) else [value]
            for child in children:
                if isinstance(child, _ast.AST):
                    parents[child] = node
                    pending.append(child)
    return parents


def name_of(node: "Any") -> "str | None":
    """Gives `seen` for both `seen` and `self.seen`."""
    if isinstance(node, _ast.Name):
        return node.id
    if isinstance(node, _ast.Attribute):
        return node.attr
    return None


def is_telling(node: "Any", parents: "dict[Any, Any]") -> bool:
    """Whether the node could show the program an address, or the modules that are loaded."""
    if isinstance(node, _ast.Name):
        if node.id == "hash":
            return not is_in_a_hash_method(node, parents)
        return node.id in TELLING_NAMES
    if isinstance(node, _ast.Attribute):
        return node.attr in TELLING_ATTRIBUTES
    if isinstance(node, _ast.alias):
        return node.name in TELLING_MODULES or node.name in TELLING_ATTRIBUTES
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
            # An annotation such as `set[str]` makes no set.
            if isinstance(parent, (_ast.Subscript, _ast.AnnAssign, _ast.arg)):
                continue
            # If the type is passed on and not called, its sets cannot be followed.
            if getattr(parent, "func", None) is not node:
                return True
            new_set = parent
        elif isinstance(node, (_ast.Set, _ast.SetComp)):
            new_set = node
        else:
            continue
        holder = holder_of(new_set, parents)
        if holder is not None:
            holders.add(holder)
        elif not is_only_asked(new_set, parents):
            return True

    for node in parents:
        is_read = name_of(node) in holders and isinstance(node.ctx, _ast.Load)
        if is_read and not is_only_asked(node, parents):
            return True
    return False


def holder_of(value: "Any", parents: "dict[Any, Any]") -> "str | None":
    """Gives the one name to which the value is assigned."""
    parent = parents[value]
    if isinstance(parent, _ast.AnnAssign):
        return name_of(parent.target)
    if isinstance(parent, _ast.Assign) and len(parent.targets) == 1:
        return name_of(parent.targets[0])
    if isinstance(parent, _ast.Tuple):
        return holder_in_unpacking(value, parent.elts, parents[parent])
    return None


def holder_in_unpacking(value: "Any", values: "list[Any]", statement: "Any") -> "str | None":
    """Gives `seen` for the set in `heap, seen = [], set()`."""
    targets = getattr(statement, "targets", [])
    if len(targets) != 1:
        return None
    names = getattr(targets[0], "elts", [])
    if len(names) != len(values):
        return None
    return name_of(names[values.index(value)])


def is_only_asked(value: "Any", parents: "dict[Any, Any]") -> bool:
    """Whether this use of a set is one that its order cannot affect."""
    parent = parents[value]
    if isinstance(parent, _ast.Attribute):
        return parent.attr in ORDERLESS_METHODS
    if isinstance(parent, _ast.Call):
        return name_of(parent.func) == "len"
    return isinstance(parent, _ast.Compare)
