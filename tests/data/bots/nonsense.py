"""Leaves a debug print in round 3."""

import sys

asked = 0
for line in sys.stdin:
    if line.startswith("rps"):
        print("ready Nonsense")
    elif line.startswith("move"):
        asked += 1
        if asked == 3:
            print("thinking...")
        print("paper")
