"""Calls one function of one file with each line of JSON arguments on standard input."""

import json
import runpy
import sys

function = runpy.run_path(sys.argv[1])[sys.argv[2]]
for line in sys.stdin:
    print(json.dumps(function(*json.loads(line))))
