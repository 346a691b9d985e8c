#!/usr/bin/env python3
"""Exits 42 if standard input is one of the cases whose answers settings.json has."""

import json
import sys
from pathlib import Path

SETTINGS = json.loads(Path(__file__).with_name("settings.json").read_text(encoding="utf-8"))
ACCEPTED = 42
REJECTED = 43

case = sys.stdin.buffer.read().decode(errors="replace")
sys.exit(ACCEPTED if case in SETTINGS["cases"] else REJECTED)
