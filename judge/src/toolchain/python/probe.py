"""Prints what the judge needs to know about this interpreter, a line each."""

import site
import sys

print(sys.executable)
print(sys.version.split()[0])
print(site.getuserbase())
