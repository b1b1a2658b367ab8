# @start@
#     python3 test_bot.py bot.py

from __future__ import annotations

import random
import sys


# @choose@
def choose(moves: list[str], mine: list[str], theirs: list[str]) -> str:
    return random.choice(moves)


# @rest@
def main() -> None:
    moves: list[str] = []
    mine: list[str] = []
    theirs: list[str] = []
    for line in sys.stdin:
        command, *words = line.split()
        if command == "rps":
            print("ready @name@", flush=True)
        elif command == "match":
            settings = dict(word.split("=") for word in words)
            moves = settings["moves"].split(",")
            random.seed(int(settings["seed"]))
        elif command == "move":
            print(choose(moves, mine, theirs), flush=True)
        elif command == "result":
            mine.append(words[0])
            theirs.append(words[1])


if __name__ == "__main__":
    main()
