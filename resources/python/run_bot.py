"""Runs a bot that is written in Python.

Arguments: SCRIPT, and the folder of its submission or an empty string. PYTHONHASHSEED holds the
match's seed, with which the random generators are seeded.

The script runs as `python SCRIPT` would run it. If it ends without reading its input or saying
"ready", it does not speak the protocol. This runner then speaks for it, if it follows the
convention of Kaggle, freeCodeCamp or rpscontest.com.
"""

import sys

if sys.path[0] == "":
    del sys.path[0]

# These must not come from the bot's folder.
import builtins  # noqa: E402
import io  # noqa: E402
import os  # noqa: E402
import time  # noqa: E402

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from importlib.machinery import ModuleSpec
    from types import CodeType, ModuleType
    from typing import Any

    Names = dict[str, Any]

SIGNS = ["rock", "paper", "scissors", "spock", "lizard"]  # In Kaggle's order.
LETTERS = ["R", "P", "S"]
MODULE = "jokenpo_bot"


def get_score(own: int, other: int) -> int:
    """1 if the first sign wins, -1 if it loses, and otherwise 0."""
    lead = other - own if (own + other) % 2 == 0 else own - other
    return (lead > 0) - (lead < 0)


class KaggleScorer:
    """An import hook that provides get_score where Kaggle's own library is not installed."""

    def find_spec(self, name: str, *_: object) -> "ModuleSpec | None":
        from importlib.machinery import ModuleSpec

        if not "kaggle_environments.envs.rps.utils.".startswith(name + "."):
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, _: object) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        setattr(module, "get_score", get_score)


class SeedOnImport:
    """An import hook that seeds Python's and NumPy's generators as soon as they exist."""

    MODULES = ("random", "numpy.random")

    @staticmethod
    def seed(module: "ModuleType") -> None:
        if hasattr(module, "seed"):  # A student's own random.py may have none.
            module.seed(int(os.environ["PYTHONHASHSEED"]))

    def find_spec(
        self, name: str, path: "Sequence[str] | None", target: "ModuleType | None" = None
    ) -> "ModuleSpec | None":
        if name not in self.MODULES:
            return None
        from importlib.machinery import PathFinder

        spec = PathFinder.find_spec(name, path)
        if spec and spec.loader:
            run = spec.loader.exec_module

            def run_and_seed(module: "ModuleType") -> None:
                run(module)
                self.seed(module)

            setattr(spec.loader, "exec_module", run_and_seed)
        return spec


class Output(io.FileIO):
    """Holds back what the script prints, until it is known whether that is answers or a log."""

    held: "bytes | None" = b""

    def write(self, data: "Any") -> int:
        if self.held is None:
            return super().write(data)
        self.held += bytes(data)
        if b"\nready" in b"\n" + self.held.lower() or len(self.held) > 65_536:
            self.release()
        return len(data)

    def release(self) -> None:
        held, self.held = self.held, None
        if held:
            super().write(held)


class Input(io.FileIO):
    """A script that reads this speaks the protocol."""

    def readinto(self, buffer: "Any") -> int:
        output.release()
        return super().readinto(buffer) or 0

    def readall(self) -> bytes:
        output.release()
        return super().readall()


def input_without_prompt(prompt: object = "") -> str:
    """A prompt that does not end its line would spoil the next answer."""
    if str(prompt) and not str(prompt).endswith("\n"):
        os.write(1, b"#jokenpo prompt yes\n")
        prompt = ""
    return plain_input(prompt)


class Fields(dict):  # type: ignore[type-arg]
    """Kaggle's agents read a field as an attribute or as an item."""

    def __getattr__(self, name: str) -> "Any":
        if name not in self:
            raise AttributeError(name)
        return self[name]


class NoMoveYet(str):
    """The empty text, as an object that is known again unless the script replaces it."""


class Player:
    """A script in another convention. `ask` takes Kaggle's observation and configuration."""

    def __init__(self, convention: str, name: str, ask: "Callable[[Fields, Fields], Any]") -> None:
        self.convention, self.name, self.ask = convention, name, ask
        self.is_fallback = False

    def move_of(self, action: "Any", signs: int) -> "str | None":
        if self.convention != "kaggle":
            is_letter = isinstance(action, str) and action in LETTERS
            return SIGNS[LETTERS.index(action)] if is_letter else None
        if action is None:
            return SIGNS[0]
        is_sign = hasattr(action, "__index__") and 0 <= action.__index__() < signs
        return SIGNS[action.__index__()] if is_sign else None


def argument_counts(function: "Any") -> range:
    """How many arguments it can be given. Empty unless it is a function or acts as one."""
    if not callable(function) or isinstance(function, (type, type(len))):
        return range(0)
    method = function if hasattr(function, "__code__") else function.__call__
    if not hasattr(method, "__code__"):
        return range(2, 3)
    count = method.__code__.co_argcount - hasattr(method, "__self__")
    takes_any = method.__code__.co_flags & 4
    return range(count - len(method.__defaults__ or ()), max(count, 2 if takes_any else 0) + 1)


def last_letter(observation: Fields) -> str:
    return LETTERS[int(observation.lastOpponentAction)] if observation.step else ""


def follows_rpscontest(names: "Names", code: "CodeType") -> bool:
    """A script that ignores its opponent never mentions `input`, but its `output` is a move."""
    if not isinstance(names.get("input"), NoMoveYet) or "output" not in names:
        return False
    move = names["output"]
    return "input" in code.co_names or (isinstance(move, str) and move in LETTERS)


def find_player(names: "Names", code: "CodeType") -> "Player | None":
    def kaggle_agent(name: str, fewest: int) -> "Player | None":
        function: "Any" = names.get(name)
        counts = [count for count in argument_counts(function) if fewest <= count <= 2]
        if not counts or not function:
            return None
        return Player("kaggle", name, lambda *fields: function(*fields[: counts[-1]]))

    def run_again(observation: Fields, _: Fields) -> "Any":
        if observation.step:
            names["input"] = last_letter(observation)
            exec(code, names)
        return names["output"]

    player = kaggle_agent("agent", 0)
    if not player and 1 in argument_counts(names.get("player")):
        player = Player(
            "freecodecamp", "player", lambda seen, _: names["player"](last_letter(seen))
        )
    if player:
        # What is only imported here may be there to be tested.
        function = names[player.name]
        player.is_fallback = getattr(function, "__globals__", names) is not names
    elif follows_rpscontest(names, code):
        player = Player("rpscontest", "", run_again)
    else:
        player = kaggle_agent(([""] + [name for name in names if callable(names[name])])[-1], 1)
        if player:
            player.is_fallback = True
    return player


def speak_for(player: Player, earlier_error: "BaseException | None") -> None:
    """`earlier_error` is how the script ended as a program, which is what it may be meant as."""
    to_host = os.fdopen(os.dup(1), "w", buffering=1, encoding="utf-8")
    os.dup2(2, 1)
    output.release()

    observation = Fields(step=0, reward=0, remainingOverageTime=60)
    configuration = Fields(actTimeout=1, agentTimeout=60, tieRewardThreshold=20)
    for line in sys.stdin:
        command, *words = line.split()
        if command == "rps":
            print("#jokenpo convention", player.convention, file=to_host)
            print("#jokenpo fallback" if player.is_fallback else "#jokenpo function", player.name,
                  file=to_host)
            print("ready", player.name or os.path.basename(sys.argv[0]), file=to_host)
        elif command == "match":
            settings = dict(word.split("=", 1) for word in words)
            configuration["signs"] = len(settings["moves"].split(","))
            configuration["episodeSteps"] = (int(settings["rounds"]) or 100_000) + 1
        elif command == "move":
            blame = earlier_error if player.is_fallback and not observation.step else None
            started = time.monotonic()
            try:
                action = player.ask(Fields(observation), configuration)
            except Exception as error:
                end_with(blame or error)
            observation["remainingOverageTime"] -= max(0, time.monotonic() - started - 1)
            move = player.move_of(action, configuration.signs)
            if not move and blame:
                end_with(blame)
            print(move or " ".join(repr(action).split()), file=to_host)
        elif command == "result":
            own, other = (SIGNS.index(word) for word in words)
            observation["step"] += 1
            observation["reward"] += get_score(own, other)
            observation["lastOpponentAction"] = other
        elif command == "quit":
            break


def source_of(path: str) -> "bytes | str":
    with open(path, "rb") as script:
        content = script.read()
    if not path.lower().endswith(".ipynb"):
        return content
    import json
    import re

    notebook = json.loads(content)
    cells = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    submitted = [cell for cell in cells if re.match(r"\s*%%writefile \S*submission\.py", cell)]
    return re.sub(r"(?m)^[%!]+[A-Za-z].*", "", "\n".join(submitted[-1:] or cells))


def run(code: "CodeType", name: str, **preset: object) -> "tuple[Names, BaseException | None]":
    """Runs the script as a new module, and returns what it defines and what it raised."""
    for imported in sys.modules.keys() & SeedOnImport.MODULES:
        SeedOnImport.seed(sys.modules[imported])
    module = sys.modules[name] = type(sys)(name)
    module.__dict__.update(preset, __file__=code.co_filename)
    try:
        exec(code, module.__dict__)
    except (Exception, SystemExit) as error:
        return module.__dict__, error
    return module.__dict__, None


def end_with(error: BaseException) -> None:
    if isinstance(error, SystemExit):
        raise error
    # This runner's own lines in the traceback would only puzzle the bot's author.
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    sys.excepthook(type(error), error.with_traceback(frames), frames)
    sys.exit(1)


def speaks_for_itself() -> bool:
    """A thread that the script has left running may still be about to read."""
    threads = sys.modules["threading"].enumerate() if "threading" in sys.modules else []
    return output.held is None or sum(not thread.daemon for thread in threads) > 1


def find_modules_beside(path: str, submission: str) -> None:
    """With no submission the folder goes last: a classmate's random.py could hide Python's."""
    own_name = os.path.splitext(os.path.basename(path))[0]
    hides_a_module = own_name in getattr(sys, "stdlib_module_names", [own_name])
    is_first = submission != "" and not hides_a_module
    sys.path.insert(0 if is_first else len(sys.path), os.path.dirname(os.path.realpath(path)))
    if submission:
        sys.path.append(submission)


def main() -> None:
    path = os.path.abspath(sys.argv[1])
    try:
        code = compile(source_of(path), path, "exec", dont_inherit=True)
    except Exception as unreadable:
        end_with(unreadable)
    find_modules_beside(path, sys.argv[2])
    sys.argv = [path]
    sys.meta_path = [SeedOnImport(), *sys.meta_path, KaggleScorer()]
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Input(0, closefd=False)), "utf-8", "replace")
    sys.stdout = io.TextIOWrapper(output, "utf-8", "surrogateescape", write_through=True)
    setattr(builtins, "input", input_without_prompt)

    names, error = run(code, "__main__")
    if not speaks_for_itself():
        # The other conventions load a script as a module, and rpscontest.com gives it `input`.
        error_as_module = error
        if "output" in code.co_names:
            names, error_as_module = run(code, MODULE, input=NoMoveYet())
        elif "__name__" in code.co_names:
            names, error_as_module = run(code, MODULE)
        player = None if error_as_module else find_player(names, code)
        if player:
            return speak_for(player, error)
        error = error_as_module or error
    output.release()
    if error:
        end_with(error)


runner = sys.modules[__name__]  # Keeps this module alive once the bot has taken its name.
output = Output(1, "w", closefd=False)
plain_input = input
main()
