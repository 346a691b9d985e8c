"""Makes one call into a program, and keeps all that it leaves behind."""

from __future__ import annotations

import re
import sys
from types import FrameType, GeneratorType, ModuleType
from typing import Any, NamedTuple

import judge_stand_ins
from judge_boards import Question, Style, style_of, written
from judge_loading import Program
from judge_parts import attributes_of
from judge_stand_ins import StandIn, WantsInput

A_BOARD = "board|state|puzzle|tiles|grid|matrix|config|layout|nums|numbers|cells|map|arr|status"
START = re.compile(f"(?i)start|init|begin|src|source|origin|cur|now|first|{A_BOARD}|初始|棋盘")
GOAL = re.compile(
    r"(?i)goal|targ|dest|dst|final|finish|solved|desired|objetivo|mubiao|目标|(?<![a-z])(end|aim|win)(?![a-z])"
)
# A name such as `goal_node` or `start_time` is for something else, so only these are filled in.
BARE_START = re.compile(
    f"(?i)(start|init(ial)?|begin|current|src|source|origin|{A_BOARD})_?({A_BOARD})?$"
)
BARE_GOAL = re.compile(f"(?i)(goal|target|end|final|dst|dest)_?({A_BOARD})?$")
# A window's board may lie so deep within it, as `self.game.board.tiles` does.
DEEPEST_SLOT = 3


class Call(NamedTuple):
    """One way to call a function. Its expressions are Python, over the names of `Caller.words`."""

    # This expression gives the module or the object that has the function.
    receiver: str
    name: str
    arguments: str
    style: Style


class Outcome(NamedTuple):
    question: Question
    # This has the result, and then the object, the locals and the globals as the call left them.
    left: dict[str, Any]


class Caller:
    """Puts one question to a program that has just been loaded."""

    def __init__(self, program: Program, question: Question, style: Style) -> None:
        self.program = program
        self.question = question._replace(first_tile=style.first_tile)
        self.style = style
        self.frame: FrameType | None = None
        blank = question.start.index(0)
        self.words: dict[str, Any] = {
            "start": lambda: written(question.start, question.width, style),
            "goal": lambda: written(question.goal, question.width, style),
            "width": question.width,
            "height": len(question.goal) // question.width,
            "blank": blank,
            "row": blank // question.width,
            "column": blank % question.width,
            "files": program.modules,
            "stand_in": StandIn,
            "set_up": self.set_up,
            "plant": self.plant,
            "type_in": self.type_in,
        }

    def evaluate(self, expression: str) -> Any:
        return eval(compile(expression, "<call>", "eval"), self.words)

    def make(self, call: Call) -> Outcome:
        receiver = self.evaluate(call.receiver)
        self.words["receiver"] = receiver
        self.keep_the_frame_of(call.name)
        try:
            result = self.evaluate(f"receiver.{call.name}({call.arguments})")
            if isinstance(result, GeneratorType):
                result = drained(result)
        except (WantsInput, SystemExit):
            # It may have shown its answer, and then paused or left.
            result = None
        finally:
            sys.setprofile(None)
        left = {"result": result, "object": receiver}
        if self.frame is not None:
            left["locals"] = dict(self.frame.f_locals)
            left["globals"] = self.frame.f_globals
        return Outcome(self.question, left)

    def keep_the_frame_of(self, name: str) -> None:
        """A frame that is held keeps its locals when its function returns."""

        def on_event(frame: FrameType, event: str, argument: object) -> None:
            if event == "call" and frame.f_code.co_name == name:
                self.frame = frame
                sys.setprofile(None)

        # A class is called under another name than its code has, and profiling is slow.
        if not isinstance(getattr(self.words["receiver"], name), type):
            sys.setprofile(on_event)

    def set_up(self, cls: Any, *args: object, **options: object) -> Any:
        """Builds an object as far as it can be built. A window may end by waiting for ever."""
        made = cls.__new__(cls)
        with self.program.setting_up():
            made.__init__(*args, **options)
        return made

    def plant(self, holder: Any, choice: int | None = None) -> Any:
        """Puts the board where a module or an object keeps its own, as a player's moves would.

        `choice` picks one of the slots that have a board. Without it, all that are named like a
        start are taken.
        """
        slots = self.slots_in(holder, DEEPEST_SLOT)
        if choice is None:
            slots = [slot for slot in slots if START.search(slot[1])]
        else:
            slots = [slots[choice]]
        for owner, name, style in slots:
            setattr(owner, name, written(self.question.start, self.question.width, style))
            self.program.planted.add(name)
        # What is still empty was to be filled by a person. A goal that is there is never replaced.
        for name in sorted(self.program.names):
            # A name such as `map` or `grid` may be that of a library's function.
            if name in self.program.called_names and name not in vars(holder):
                continue
            if not is_empty(vars(holder).get(name)) or is_inherited(holder, name):
                continue
            if BARE_GOAL.match(name):
                setattr(holder, name, self.words["goal"]())
            elif BARE_START.match(name):
                setattr(holder, name, self.words["start"]())
                self.program.planted.add(name)
        return holder

    def slots_in(self, holder: Any, depth: int) -> list[tuple[Any, str, Style]]:
        """Gives each attribute that has a board and is not named like a goal, with its style."""
        slots = []
        attributes = vars(holder) if isinstance(holder, ModuleType) else attributes_of(holder)
        for name, value in attributes.items():
            if GOAL.search(name) or name.startswith("__"):
                continue
            style = style_of(value, self.question)
            if style is not None:
                slots.append((holder, name, style))
            elif depth > 1 and not isinstance(value, ModuleType):
                slots += self.slots_in(value, depth - 1)
        return slots

    def type_in(self, receiver: Any, between: str | None) -> Any:
        """Fills the text boxes with the board, and then the goal. None gives each tile a box."""
        for tiles in self.question.start, self.question.goal:
            texts = [str(tile) for tile in tiles]
            judge_stand_ins.typed += texts if between is None else [between.join(texts)]
        return receiver


def is_inherited(holder: object, name: str) -> bool:
    return getattr(type(holder), name, None) is not None


def is_empty(value: object) -> bool:
    if isinstance(value, (list, tuple, str)):
        return len(value) == 0
    return value is None or isinstance(value, StandIn)


def drained(generator: Any) -> Any:
    """Gives what a generator returns, or else all that it has yielded."""
    yielded = []
    while True:
        try:
            yielded.append(next(generator))
        except StopIteration as end:
            return yielded if end.value is None else end.value
