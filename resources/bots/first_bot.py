"""The first bot of the guide "Writing bots": it beats the opponent's last move."""

import sys

beats = {"rock": "paper", "paper": "scissors", "scissors": "rock"}
last = "rock"
for line in sys.stdin:
    words = line.split()
    if words[0] == "rps":
        print("ready My first bot", flush=True)
    elif words[0] == "move":
        print(beats[last], flush=True)
    elif words[0] == "result":  # result MY_MOVE THEIR_MOVE
        last = words[2]
