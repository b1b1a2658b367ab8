"""Stops answering in round 3."""

import sys
import time

asked = 0
for line in sys.stdin:
    if line.startswith("rps"):
        print("ready Hangs")
    elif line.startswith("move"):
        asked += 1
        if asked == 3:
            time.sleep(600)
        print("paper")
