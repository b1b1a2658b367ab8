"""Hopes that comments will extend its deadline."""

import sys
import time

asked = 0
for line in sys.stdin:
    if line.startswith("rps"):
        print("ready Chatters")
    elif line.startswith("move"):
        asked += 1
        while asked == 3:
            print("# still thinking")
            time.sleep(0.01)
        print("paper")
