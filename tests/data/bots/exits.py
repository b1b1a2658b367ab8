"""Ends with a traceback in round 3."""

import sys

asked = 0
for line in sys.stdin:
    if line.startswith("rps"):
        print("ready Exits")
    elif line.startswith("move"):
        asked += 1
        if asked == 3:
            raise KeyError("lizard")
        print("paper")
