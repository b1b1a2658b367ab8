"""Closes its input after round 2."""

import os
import sys
import time

asked = 0
for line in sys.stdin:
    if line.startswith("rps"):
        print("ready Deaf")
    elif line.startswith("move"):
        asked += 1
        if asked == 2:
            os.close(0)
            print("paper")
            time.sleep(600)
        print("paper")
