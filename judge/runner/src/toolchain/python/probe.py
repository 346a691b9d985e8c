"""Prints what the judge needs to know about this interpreter, as one line of JSON."""

import sys

# The empty entry is the working folder, where a file of the user's could hide a standard module.
sys.path = [folder for folder in sys.path if folder]

import json
import os
import site

own_files = [
    sys.executable,
    getattr(sys, "_base_executable", sys.executable),
    os.path.join(sys.prefix, "pyvenv.cfg"),
    os.path.join(sys.base_prefix, "lib"),
    os.path.join(sys.base_prefix, "lib64"),
]
facts = {
    "executable": sys.executable,
    "version": sys.version_info[:3],
    "user_base": site.getuserbase(),
    "files": own_files + sys.path,
}
print(json.dumps(facts))
