#!/usr/bin/env python3
"""An example bot: it counts the opponent's moves and beats their favourite.

Copy it, change the name and choose(), and try it:  jokenpo-cli check my_bot.py
"""

import random
import sys

# The moves that beat each move. For rock, paper and scissors, the first is a classic move.
BEATEN_BY: dict[str, list[str]] = {
    "rock": ["paper", "spock"],
    "paper": ["scissors", "lizard"],
    "scissors": ["rock", "spock"],
    "lizard": ["rock", "scissors"],
    "spock": ["paper", "lizard"],
}


def choose(counts: dict[str, int]) -> str:
    """The answer to "move". `counts` says how often the opponent has played each move."""
    most = max(counts.values())
    favourite = random.choice([move for move in counts if counts[move] == most])
    # The forecast is optional. The window charts it when you play against this bot.
    total = sum(counts.values()) + len(counts)
    forecast = ",".join(f"{(count + 1) / total:.3f}" for count in counts.values())
    return f"{BEATEN_BY[favourite][0]} forecast={forecast}"


def main() -> None:
    counts: dict[str, int] = {}
    for line in sys.stdin:
        command, *words = line.split()
        if command == "rps":
            print("ready Python example", flush=True)
        elif command == "match":
            settings = dict(word.split("=", 1) for word in words)
            counts = {move: 0 for move in settings["moves"].split(",")}
            random.seed(int(settings["seed"]))  # The same seed then gives the same match.
        elif command == "move":
            print(choose(counts), flush=True)
        elif command == "result":
            counts[words[1]] += 1  # words[0] is our own move.
        elif command == "quit":
            # A line that starts with # goes to the log. Any other would be taken for a move.
            print("# the opponent played", counts, flush=True)
            break


if __name__ == "__main__":
    main()
