#!/usr/bin/env python3
"""Exits 42 if standard input is one of the cases whose answers settings.json has."""

import json
import sys
from pathlib import Path

SETTINGS = json.loads(Path(__file__).with_name("settings.json").read_text(encoding="utf-8"))

sys.exit(42 if sys.stdin.buffer.read().decode(errors="replace") in SETTINGS["cases"] else 43)
