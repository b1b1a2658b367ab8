"""Speaks the bot protocol for an agent of Kaggle's rock-paper-scissors environment.

Arguments: the text of run_script.py, and then that script's own arguments.
"""

import sys

launcher: dict[str, object] = {"__name__": "run_script"}
exec(sys.argv.pop(1), launcher)

# These come after the launcher has taken the bot's folder off sys.path.
import operator  # noqa: E402
import os  # noqa: E402
import random  # noqa: E402
from types import FunctionType  # noqa: E402

SIGNS = ["rock", "paper", "scissors", "spock", "lizard"]


class Fields(dict[str, object]):
    """Kaggle's agents read a field as an attribute or as an item."""

    def __getattr__(self, name: str) -> object:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def find_agent(names: dict[str, object]) -> FunctionType:
    """Kaggle takes the last function in the file. Here helpers and rivals may follow."""
    functions = [f for f in names.values() if isinstance(f, FunctionType)]
    own = [f for f in functions if f.__globals__ is names]
    likely = [f for f in own if "agent" in f.__name__ or "obs" in "".join(parameters_of(f)[:1])]
    called = {name for f in likely for name in f.__code__.co_names if name != f.__name__}
    agents = [f for f in likely if f.__name__ not in called] or likely or own
    return next((f for f in agents if f.__name__ == "agent"), agents[-1])


def parameters_of(function: FunctionType) -> tuple[str, ...]:
    return function.__code__.co_varnames[: function.__code__.co_argcount]


def seed(number: int) -> None:
    random.seed(number)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(number)


def move_of(action: object, signs: int) -> str:
    if not hasattr(action, "__index__") or not 0 <= operator.index(action) < signs:
        raise ValueError(f"the agent returned {action!r}, not a whole number from 0 to {signs - 1}")
    return SIGNS[operator.index(action)]


def payoff(own: int, other: int) -> int:
    lead = other - own if (own + other) % 2 == 0 else own - other
    return (lead > 0) - (lead < 0)


def main() -> None:
    # What the agent prints goes to its log.
    to_host = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    load = launcher["load"]
    assert callable(load)
    agent = find_agent(load("kaggle_agent"))

    observation = Fields(step=0, reward=0, remainingOverageTime=60)
    configuration = Fields(actTimeout=1, tieRewardThreshold=20)
    signs, step, reward = 3, 0, 0
    for line in sys.stdin:
        command, *words = line.split()
        if command == "rps":
            print("ready", agent.__name__, file=to_host)
        elif command == "match":
            settings = dict(word.split("=", 1) for word in words)
            signs = len(settings["moves"].split(","))
            configuration.update(signs=signs, episodeSteps=int(settings["rounds"]) or 100_000)
            seed(int(settings["seed"]))
        elif command == "move":
            arguments = [Fields(observation), configuration][: len(parameters_of(agent))]
            print(move_of(agent(*arguments), signs), file=to_host)
        elif command == "result":
            own, other = (SIGNS.index(word) for word in words)
            step, reward = step + 1, reward + payoff(own, other)
            observation.update(step=step, reward=reward, lastOpponentAction=other)
        elif command == "quit":
            break


main()
