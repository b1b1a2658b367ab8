"""Runs a bot's script as `python SCRIPT` would, but says where its folder goes on sys.path.

Arguments: SCRIPT, and the folder of its submission or an empty string. With no submission, the
script's folder goes last: there a classmate's random.py could hide Python's own module.
"""

import sys

if sys.path[0] == "":
    del sys.path[0]

import os  # noqa: E402 (It must not come from the bot's folder.)


def load(name: str) -> "dict[str, object]":
    """Runs the script as a module of this name, and returns what it defines."""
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
