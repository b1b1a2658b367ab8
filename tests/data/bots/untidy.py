"""Sound, but careless of case, spaces and line ends. Its log repeats what it is told."""

import os
import sys

print("\ufeff# in", os.path.basename(os.getcwd()))
for line in sys.stdin:
    print(line, end="", file=sys.stderr)
    if line.startswith("rps"):
        print("  READY  =Zé <b>1</b> \r")
    elif line.startswith("move"):
        print("\r\n  Paper   Forecast=6, 3, 1  mood=fine \r")
