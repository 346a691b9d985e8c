"""Makes a function of a search that stands at the top of a file, so that it can be called too."""

from __future__ import annotations

import ast
from typing import Any

from judge_survey import is_a_search_loop, name_of, names_in, nodes_in

# The function's name is this, and then the line of its loop.
PREFIX = "loop_at_line_"
# This global has the names of the variables in which the judge has put a board.
PLANTED = "__judge_planted__"


def add_functions_for_loops(statements: list[Any], guard: str) -> None:
    """Puts a function after each search loop. `guard` names what guards a single statement."""
    for index, statement in reversed(list(enumerate(statements))):
        if isinstance(statement, ast.If):
            add_functions_for_loops(statement.body, guard)
        elif isinstance(statement, ast.While) and is_a_search_loop(statement):
            statements.insert(index + 1, function_for(statement, statements[:index], guard))


def function_for(loop: ast.While, earlier: list[Any], guard: str) -> ast.FunctionDef:
    """The function makes the loop's lists again, from the board that has been planted."""
    function = parsed(f"def {PREFIX}{loop.lineno}(): global {PLANTED}", loop)
    for statement in preparations(loop, earlier):
        test = f"{PLANTED}.isdisjoint({sorted(assigned_by(statement))})"
        unless_planted = parsed(f"if {test}:\n with {guard}(): pass", statement)
        unless_planted.body[0].body = [statement]
        function.body.append(unless_planted)
    function.body.append(loop)
    function.body[0].names += sorted(assigned_by(function))
    made: ast.FunctionDef = function
    return made


def parsed(source: str, place: ast.AST) -> Any:
    """Gives the one statement in `source`, as if it stood where `place` does."""
    statement = ast.parse(source).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, place)
    return statement


def assigned_by(tree: ast.AST) -> set[str]:
    return {name.id for name in nodes_in(tree, ast.Name) if isinstance(name.ctx, ast.Store)}


def changed_by(tree: ast.AST) -> set[str]:
    """Gives the variables that the code assigns, and those whose contents it may change."""
    changed = assigned_by(tree)
    for item in nodes_in(tree, ast.Subscript):
        if isinstance(item.ctx, ast.Store):
            changed.add(name_of(item.value))
    for call in nodes_in(tree, ast.Call):
        if name_of(call.func).startswith("heap") and call.args:
            changed.add(name_of(call.args[0]))
        elif name_of(call.func) in ("append", "add", "put", "push"):
            changed.add(name_of(getattr(call.func, "value", call.func)))
    return changed


def preparations(loop: ast.While, earlier: list[Any]) -> list[ast.stmt]:
    """Gives the simple statements that fill the loop's lists, and those that they depend on."""
    wanted = changed_by(loop)
    found: list[ast.stmt] = []
    for statement in reversed(earlier):
        if isinstance(statement, (ast.Assign, ast.Expr)) and changed_by(statement) & wanted:
            found.insert(0, statement)
            wanted |= names_in(statement)
    return found
