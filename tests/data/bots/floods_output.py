"""Writes one endless line."""

import sys

asked = 0
for line in sys.stdin:
    if line.startswith("rps"):
        print("ready Floods")
    elif line.startswith("move"):
        asked += 1
        while asked == 3:
            sys.stdout.write("x" * 60000)
        print("paper")
