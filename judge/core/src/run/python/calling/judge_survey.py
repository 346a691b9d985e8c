"""What a program's syntax shows of its functions and classes, and which of them search."""

from __future__ import annotations

import ast
import re
from typing import Any, Iterable, Iterator, NamedTuple

from judge_meter import FunctionKey

# What takes the next board from a search's open list, or puts that list in order.
TAKING = re.compile("(?i)pop|remove|dequeue|extract|sort|^get$|^(arg)?min$|best|lowest|_min")
# A loop with one of these shuffles a board, or serves a player.
NOT_OF_A_SEARCH = {
    "shuffle",
    "randint",
    "randrange",
    "random",
    "KEYDOWN",
    "MOUSEBUTTONDOWN",
    "getch",
}
NO_LITERAL = object()


class Parameter(NamedTuple):
    name: str
    is_optional: bool
    # These are the words of its annotation.
    annotation: set[str]


def names_in(tree: ast.AST) -> set[str]:
    """Gives the variables and the attributes that the code names."""
    return {name_of(node) for node in ast.walk(tree)} - {""}


def name_of(node: ast.AST) -> str:
    """Gives `solve` for both `solve` and `self.solve`."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def literal(node: Any) -> Any:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return NO_LITERAL


def nodes_in(tree: ast.AST, kinds: Any) -> list[Any]:
    return [node for node in ast.walk(tree) if isinstance(node, kinds)]


def top_level(statements: list[Any]) -> Iterator[Any]:
    """Gives the statements, and those under any `if` or `try` among them."""
    for statement in statements:
        yield statement
        if isinstance(statement, (ast.If, ast.Try)):
            yield from top_level(statement.body + statement.orelse)


def takes_from_a_list(loop: ast.AST) -> bool:
    for call in nodes_in(loop, ast.Call):
        is_of_events = "event" in names_in(call.func)
        is_a_lookup = name_of(call.func) == "get" and bool(call.args)
        if TAKING.search(name_of(call.func)) and not is_of_events and not is_a_lookup:
            return True
    drops_the_first = any(literal(each.lower) == 1 for each in nodes_in(loop, ast.Slice))
    return drops_the_first or bool(nodes_in(loop, ast.Delete))


def is_a_search_loop(loop: ast.AST) -> bool:
    names = names_in(loop)
    goes_on = isinstance(loop, ast.While) or "heappop" in names
    if not goes_on or names & NOT_OF_A_SEARCH:
        return False
    return bool(nodes_in(loop, ast.If)) and takes_from_a_list(loop)


def looks_like_a_search(function: ast.FunctionDef) -> bool:
    """A search works through a list of boards in a loop, or calls itself in a loop."""
    if any(map(is_a_search_loop, nodes_in(function, (ast.While, ast.For)))):
        return True
    for inner in nodes_in(function, ast.FunctionDef):
        for loop in nodes_in(inner, ast.For):
            if any(name_of(call.func) == inner.name for call in nodes_in(loop, ast.Call)):
                return True
    return False


def parameters_of(node: ast.FunctionDef) -> list[Parameter]:
    positional = getattr(node.args, "posonlyargs", []) + node.args.args
    required = len(positional) - len(node.args.defaults)
    parameters = []
    for index, each in enumerate(positional):
        annotation = names_in(each.annotation) if each.annotation else set()
        parameters.append(Parameter(each.arg, index >= required, annotation))
    return parameters


class Function:
    """A function at the top of a file, or a method of a class there."""

    def __init__(self, file: str, owner: str, node: ast.FunctionDef) -> None:
        self.file = file
        # This is the name of its class, or is empty.
        self.owner = owner
        self.name = node.name
        self.node = node
        self.names = names_in(node)
        first_line = min([node.lineno, *[each.lineno for each in node.decorator_list]])
        self.key: FunctionKey = (file, first_line)
        self.is_a_search = looks_like_a_search(node)
        self.returns_a_value = any(each.value for each in nodes_in(node, ast.Return))
        self.parameters = parameters_of(node)
        if owner and "staticmethod" not in map(name_of, node.decorator_list):
            del self.parameters[:1]

    @property
    def called_as(self) -> str:
        return self.owner if self.name == "__init__" else self.name


class Class:
    def __init__(self, file: str, node: ast.ClassDef) -> None:
        self.file = file
        self.name = node.name
        self.bases = [name_of(base) for base in node.bases]
        self.names = names_in(node)
        self.methods: dict[str, Function] = {}
        # A dataclass is built from these.
        self.fields: list[Parameter] = []
        for statement in node.body:
            if isinstance(statement, ast.FunctionDef):
                self.methods[statement.name] = Function(file, node.name, statement)
            elif isinstance(statement, ast.AnnAssign):
                self.add_field(statement)

    def add_field(self, field: ast.AnnAssign) -> None:
        is_optional = field.value is not None
        if isinstance(field.value, ast.Call) and name_of(field.value.func) == "field":
            options = {keyword.arg for keyword in field.value.keywords}
            if "init" in options:
                return
            is_optional = bool(options & {"default", "default_factory"})
        annotation = names_in(field.annotation)
        self.fields.append(Parameter(name_of(field.target), is_optional, annotation))

    def inherit(self, base: Class) -> None:
        self.methods = {**base.methods, **self.methods}
        self.names |= base.names

    @property
    def parameters(self) -> list[Parameter]:
        if "__init__" in self.methods:
            return self.methods["__init__"].parameters
        return self.fields


class Survey:
    """The definitions in some files. Of two with one name, as in a notebook, the later counts."""

    def __init__(self, trees: dict[str, ast.Module]) -> None:
        self.trees = trees
        functions: dict[tuple[str, str], Function] = {}
        classes: dict[tuple[str, str], Class] = {}
        for file, tree in trees.items():
            for node in top_level(tree.body):
                if isinstance(node, ast.FunctionDef):
                    functions[file, node.name] = Function(file, "", node)
                elif isinstance(node, ast.ClassDef):
                    classes[file, node.name] = Class(file, node)
        self.classes = list(classes.values())
        self.functions = list(functions.values())
        for each in self.classes:
            self.functions += each.methods.values()
        for each in self.classes:
            for base in self.classes:
                if base.name in each.bases:
                    each.inherit(base)

    def nodes(self, kinds: Any) -> list[Any]:
        return [node for tree in self.trees.values() for node in nodes_in(tree, kinds)]

    def reach(self, starts: Iterable[Function]) -> list[Function]:
        """Gives the functions, and then all that they may call, as far as names can tell."""
        reached = list(starts)
        for function in reached:
            for other in self.functions:
                if other.called_as in function.names and other not in reached:
                    reached.append(other)
        return reached

    def names_reached(self, function: Function) -> set[str]:
        return {name for reached in self.reach([function]) for name in reached.names}
