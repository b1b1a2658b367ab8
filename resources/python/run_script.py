"""Runs a bot's script as `python SCRIPT` would, but says where its folder goes on sys.path.

Arguments: SCRIPT, and the folder of its submission or an empty string. With no submission, the
script's folder goes last: there a classmate's random.py could hide Python's own module.
PYTHONHASHSEED holds the match's seed, with which the random generators are seeded.
"""

import sys

if sys.path[0] == "":
    del sys.path[0]

import os  # noqa: E402 (It must not come from the bot's folder.)


TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType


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


def load(name: str) -> "dict[str, object]":
    """Runs the script as a module of this name, and returns what it defines."""
    sys.meta_path.insert(0, SeedOnImport())
    for imported in sys.modules.keys() & SeedOnImport.MODULES:
        SeedOnImport.seed(sys.modules[imported])

    path, submission = os.path.abspath(sys.argv[1]), sys.argv[2]
    own_name = os.path.splitext(os.path.basename(path))[0]
    hides_a_module = own_name in getattr(sys, "stdlib_module_names", [own_name])
    is_first = submission != "" and not hides_a_module
    sys.path.insert(0 if is_first else len(sys.path), os.path.dirname(os.path.realpath(path)))
    if submission:
        sys.path.append(submission)
    sys.argv = [path]

    module = sys.modules[name] = type(sys)(name)
    module.__file__ = path
    try:
        with open(path, "rb") as script:
            code = compile(script.read(), path, "exec", dont_inherit=True)
        exec(code, module.__dict__)
    except Exception as error:
        # This function's own line in the traceback would only puzzle the bot's author.
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)
    return module.__dict__


if __name__ == "__main__":
    launcher = sys.modules[__name__]  # Keeps this module alive once the bot has taken its name.
    load("__main__")
