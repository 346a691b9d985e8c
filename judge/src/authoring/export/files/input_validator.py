#!/usr/bin/env python3
"""Exits 42 if standard input is boards written exactly as settings.json says."""

import json
import sys
from pathlib import Path

SETTINGS = json.loads(Path(__file__).with_name("settings.json").read_text(encoding="utf-8"))


def is_a_board(line: str) -> bool:
    tiles = line.split(" ") if SETTINGS["separator"] else list(line)
    return sorted(tiles) == sorted(SETTINGS["goal"])


*lines, after_the_last = sys.stdin.buffer.read().decode("latin-1").split("\n")
is_right_number = len(lines) == 1 or (SETTINGS["many"] and len(lines) > 1)
sys.exit(42 if is_right_number and not after_the_last and all(map(is_a_board, lines)) else 43)
