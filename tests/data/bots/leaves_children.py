"""Starts two sleepers, one outside its process group, and quits without them."""

import subprocess
import sys

asked = 0
for line in sys.stdin:
    if line.startswith("rps"):
        print("ready Parent")
    elif line.startswith("move"):
        asked += 1
        if asked == 1:
            for detached in (False, True):
                sleeper = [sys.executable, "-c", "import time; time.sleep(600)"]
                subprocess.Popen(sleeper, start_new_session=detached)
        print("paper")
