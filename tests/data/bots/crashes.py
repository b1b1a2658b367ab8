"""Dies of a signal in round 3."""

import os
import signal
import sys

asked = 0
for line in sys.stdin:
    if line.startswith("rps"):
        print("ready Crashes")
    elif line.startswith("move"):
        asked += 1
        if asked == 3:
            os.kill(os.getpid(), signal.SIGKILL)
        print("paper")
