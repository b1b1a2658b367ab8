"""Writes to standard error without end."""

import sys

asked = 0
for line in sys.stdin:
    if line.startswith("rps"):
        print("ready Floods")
    elif line.startswith("move"):
        asked += 1
        while asked == 3:
            sys.stderr.write("again\n" * 10000)
        print("paper")
