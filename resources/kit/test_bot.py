#!/usr/bin/env python3
"""python3 test_bot.py BOT

Plays a bot as the teacher's Jokenpo will: against the same opponents, with the same seeds. The bot
is not isolated here, and its memory is not limited.
"""

from __future__ import annotations

import glob
import math
import os
import queue
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from typing import IO, Any, Callable, List, Sequence, Tuple

KIT: dict[str, Any] = {}  # The rubric and the texts, which are at the end of this file.

NAMES = ["rock", "paper", "scissors", "lizard", "spock"]
PORTUGUESE = ["pedra", "papel", "tesoura", "lagarto", "spock"]
BEATEN = [(2, 3), (0, 4), (1, 3), (1, 4), (0, 2)]  # The moves that each move beats.
MAX_OUTPUT = 1 << 20

Rounds = List[Tuple[int, int]]  # An opponent's move and the bot's, for each round so far.


def text(key: str, *values: object) -> str:
    return str(KIT["texts"][key]).format(*values)


def moves() -> range:
    return range(KIT["moves"])


# The opponents. Each gives the moves among which it draws, in the order that Jokenpo has them.


def counters(votes: Sequence[int]) -> Sequence[int]:
    likeliest = [move for move in moves() if votes[move] == max(votes)]
    return [own for own in moves() if any(move in BEATEN[own] for move in likeliest)]


def counts(played: Sequence[int]) -> list[int]:
    return [played.count(move) for move in moves()]


def win_stay(past: Rounds) -> Sequence[int]:
    if not past:
        return moves()
    own, other = past[-1]
    return [own] if other in BEATEN[own] else [(own + by) % len(moves()) for by in moves()[1:]]


def reaction_matrix(past: Rounds) -> Sequence[int]:
    if len(past) < 30:
        return moves()
    row = counts([now[1] for before, now in zip(past, past[1:]) if before[0] == past[-1][0]])
    merits = [
        (sum(row[move] for move in moves() if own not in BEATEN[move]),
         sum(row[move] for move in moves() if move in BEATEN[own]))
        for own in moves()
    ]
    return [own for own in moves() if merits[own] == max(merits)]


def history_match(past: Rounds) -> Sequence[int]:
    """Finds the precedent with a suffix automaton, whose choice among several defines the bot."""
    length, link, end = [0], [-1], [0]
    after: list[dict[int, int]] = [{}]
    whole, precedent = 0, 0
    for count, (_, move) in enumerate(past, 1):
        state, whole = whole, len(length)
        length, link, end, after = length + [count], link + [0], end + [count], after + [{}]
        while state >= 0 and move not in after[state]:
            after[state][move] = whole
            state = link[state]
        run = after[state][move] if state >= 0 else 0
        if state >= 0 and length[run] != length[state] + 1:
            longer, run = run, len(length)
            length, link = length + [length[state] + 1], link + [link[longer]]
            end, after = end + [end[longer]], after + [dict(after[longer])]
            link[longer] = run
            while state >= 0 and after[state].get(move) == longer:
                after[state][move] = run
                state = link[state]
        link[whole] = run
        precedent, end[run] = end[run] if run else 0, count
    return counters(counts([past[precedent][1]] if precedent else []))


OPPONENTS: dict[str, Callable[[Rounds], Sequence[int]]] = {
    "random": lambda past: moves(),
    "rock": lambda past: [0],
    "cycle": lambda past: [(past[-1][0] + 1) % len(moves())] if past else moves(),
    "copycat": lambda past: [past[-1][1]] if past else moves(),
    "beat-last": lambda past: counters(counts([move for _, move in past[-1:]])),
    "frequency": lambda past: counters(counts([move for _, move in past])),
    "win-stay-lose-shift": win_stay,
    "history-match": history_match,
    "reaction-matrix": reaction_matrix,
}


def split_mix(state: int) -> int:
    """The first number of the SplitMix64 generator."""
    bits = (state + 0x9E3779B97F4A7C15) % 2**64
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9 % 2**64
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB % 2**64
    return bits ^ (bits >> 31)


def draw(choices: Sequence[int], round_index: int) -> int:
    seed = KIT["seed"]
    for stream in (1, round_index):
        seed = split_mix(split_mix(seed) ^ stream)
    return choices[split_mix(seed) % len(choices)]


# The bot.


class Forfeit(Exception):
    """Its text says why."""


def compile_bot(arguments: list[str], folder: str) -> None:
    done = subprocess.run(arguments, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode != 0:
        raise Forfeit(text("compile-error", "\n" + done.stdout.decode(errors="replace")[:3000]))


def command_for(path: str, scratch: str, remarks: set[str]) -> list[str]:
    """Compiles the bot into `scratch` if need be."""
    folder, suffix = os.path.dirname(path), os.path.splitext(path)[1].lower()
    with open(path, "rb") as file:
        source = file.read()
    if source[:2] in (b"\xff\xfe", b"\xfe\xff"):
        raise Forfeit(text("utf-16", os.path.basename(path)))
    if suffix in (".py", ".ipynb"):
        remarks.update([text("notebook")] if suffix == ".ipynb" else [])
        return [sys.executable, "-u", "-B", "-c", KIT["with_python_bots"], path, folder]
    if suffix in (".js", ".mjs", ".cjs"):
        return ["node", path]
    if suffix == ".java":
        if b"AbstractPlayer" in source:
            sys.exit(text("jankenpon"))
        # javac wants the file named after its public class, which a second download is not.
        public = re.findall(rb"(?m)^public\s+(?:final\s+)?class\s+(\w+)", source)
        stem = public[0].decode() if public else os.path.basename(path)[: -len(suffix)]
        renamed = os.path.join(scratch, stem + ".java")
        with open(renamed, "wb") as copy:
            copy.write(source)
        javac = ["javac", "-encoding", "UTF-8", "-sourcepath", folder, "-d", scratch]
        compile_bot([*javac, renamed], folder)
        package = re.findall(r"(?m)^\s*package\s+([\w.]+)", source.decode(errors="replace"))
        return ["java", "-cp", scratch, ".".join(package[:1] + [stem])]
    if suffix not in (".c", ".cpp", ".cc", ".cxx"):
        return [path]

    if re.search(rb"\b(printf|puts)\b", source) and not re.search(rb"fflush|setv?buf", source):
        remarks.add(text("no-flush"))
    sources = [path, os.path.join(scratch, "unbuffered" + suffix)]
    with open(sources[1], "w", encoding="utf-8") as unbuffered:
        unbuffered.write(KIT["with_c_bots"])
    for helper in glob.glob(os.path.join(glob.escape(folder), "*" + suffix)):
        stem = os.path.basename(helper)[: -len(suffix)]
        if helper != path and re.search(re.escape(stem.encode()) + rb'\.h(pp)?"', source):
            sources.append(helper)
    compiler = ["gcc", "-std=gnu17"] if suffix == ".c" else ["g++", "-std=gnu++20"]
    program = os.path.join(scratch, "bot.exe")
    compile_bot([*compiler, "-O2", "-pthread", "-o", program, *sources, "-lm"], folder)
    return [program]


class Bot:
    """One process of the bot, for one match."""

    def __init__(self, command: list[str], folder: str) -> None:
        environment = dict(os.environ, PYTHONHASHSEED=str(KIT["seed"]), PYTHONUTF8="1")
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            command, 0, None, pipe, pipe, pipe, cwd=folder, env=environment, start_new_session=True
        )
        self.lines: queue.Queue[str | None] = queue.Queue(10_000)
        self.log, self.prompt = "", ""
        self.notes: dict[str, str] = {}
        self.printed = 0
        self.readers = [
            threading.Thread(target=self.read, args=(stream,), daemon=True)
            for stream in (self.process.stdout, self.process.stderr)
        ]
        for reader in self.readers:
            reader.start()

    def read(self, stream: IO[bytes]) -> None:
        buffered = open(stream.fileno(), "rb", closefd=False)
        for line in iter(lambda: buffered.readline(MAX_OUTPUT), b""):
            self.printed += len(line)
            if stream is self.process.stdout:
                self.lines.put(line.decode("utf-8-sig", "replace"))
            else:
                self.log = self.log[-4000:] + line.decode(errors="replace")
        if stream is self.process.stdout:
            self.lines.put(None)

    def send(self, line: str) -> None:
        try:
            assert self.process.stdin
            self.process.stdin.write(line.encode() + b"\n")
        except OSError:
            pass  # Why it stopped reading shows when its answer is due.

    def next_answer(self, seconds: float) -> str | None:
        """None once its output has ended. Raises queue.Empty if the time is up."""
        deadline = time.monotonic() + seconds
        while True:
            line = self.lines.get(timeout=max(0, deadline - time.monotonic()))
            if self.printed > MAX_OUTPUT:
                raise Forfeit(text("flood"))
            if line is None:
                return None
            line = line.strip()
            while self.prompt and line.startswith(self.prompt):
                line = line[len(self.prompt):].strip()
            if line.startswith("#jokenpo "):
                key, _, self.notes[key] = line[9:].partition(" ")
            elif line.startswith("#"):
                self.log = self.log[-4000:] + line + "\n"
            elif line:
                return line

    def ask(self, question: str, seconds: float) -> str:
        self.printed = 0
        self.send(question)
        try:
            answer = self.next_answer(seconds)
            if answer is None:
                raise Forfeit(text("exited", self.process.wait(seconds)))
        except (queue.Empty, subprocess.TimeoutExpired):
            raise Forfeit(text("flood" if self.printed > MAX_OUTPUT else "timeout")) from None
        return answer

    def answers_within(self, seconds: float) -> list[str]:
        answers: list[str] = []
        try:
            for answer in iter(lambda: self.next_answer(seconds), None):
                answers.append(answer or "")
                if len(answers) > 100:
                    break
        except queue.Empty:
            pass
        return answers

    def quit(self) -> None:
        """A move too many is a forfeit, unless it only answers "quit"."""
        early = self.answers_within(0.05)
        self.send("quit")
        assert self.process.stdin
        self.process.stdin.close()
        late = self.answers_within(0.5)
        if any(map(parse_move, early)) or len(list(filter(parse_move, late))) > 1:
            raise Forfeit(text("unasked"))
        if self.process.poll() is not None and self.readers[0].is_alive():
            self.readers[0].join(0.1)
            if self.readers[0].is_alive():  # Another process still holds its output.
                raise Forfeit(text("left-children"))

    def end(self) -> None:
        try:
            os.killpg(self.process.pid, signal.SIGKILL)
        except (AttributeError, OSError):  # Windows has no groups, and the group may be gone.
            self.process.kill()
        self.process.wait()
        self.readers[1].join(0.2)


def parse_move(answer: str) -> str | None:
    found = re.fullmatch(r"(\w+)(\s+\w+\s*=.*)?", answer.lower())
    legal = NAMES[: len(moves())] + PORTUGUESE[: len(moves())]
    return found[1] if found and found[1] in legal else None


def greet(bot: Bot, remarks: set[str]) -> str:
    """Returns the bot's convention, or nothing if it speaks the protocol itself."""
    answer = bot.ask("rps 1", 10)
    ready = re.fullmatch(r"(?is)(.*?[^\w\s])??\s*ready([ \t].*)?", answer)
    if not ready:
        raise Forfeit(text("greeting", answer[:200]))
    bot.prompt = ready[1] or ""
    convention = bot.notes.get("convention", "")
    if convention:
        remarks.add(text(convention, bot.notes.get("function") or bot.notes.get("fallback")))
    if convention not in ("", "kaggle") and len(moves()) > 3:
        raise Forfeit(text("classic-only"))
    return convention


def play(bot: Bot, opponent: str, remarks: set[str]) -> tuple[int, int]:
    """Returns the rounds that the bot won and lost."""
    past: Rounds = []
    when = text("start-up")
    try:
        convention = greet(bot, remarks)
        overage = 60.0 if convention == "kaggle" else 0.0
        bot.send(
            f"match moves={','.join(NAMES[: len(moves())])} rounds={KIT['rounds']} "
            f"scoring=streak seed={KIT['seed']}"
        )
        for index in range(KIT["rounds"]):
            when, asked = text("round", index + 1), time.monotonic()
            answer = bot.ask("move", 1 + overage)
            overage -= min(overage, max(0, time.monotonic() - asked - 1))
            name = parse_move(answer)
            if not name:
                kind = {"": "", "kaggle": "-kaggle"}.get(convention, "-letter")
                raise Forfeit(text("nonsense" + kind, answer[:200]))
            if name not in NAMES:
                remarks.add(text("portuguese"))
            move = (NAMES if name in NAMES else PORTUGUESE).index(name)
            past.append((draw(OPPONENTS[opponent](past), index), move))
            bot.send(f"result {NAMES[move]} {NAMES[past[-1][0]]}")
        when = ""
        bot.quit()
    except Forfeit as forfeit:
        raise Forfeit(f"{when} {forfeit}".strip()) from None
    finally:
        bot.end()
        remarks.update([text("prompt")] if bot.prompt or "prompt" in bot.notes else [])
    return sum(other in BEATEN[own] for other, own in past), sum(o in BEATEN[t] for t, o in past)


def points(value: float) -> str:
    return f"{round(value, 2):g}".replace(".", text("decimal"))


def grade(command: list[str], folder: str, remarks: set[str]) -> bool:
    """Prints each line of the rubric. Returns whether the bot played every match."""
    keys = [line["key"] for line in KIT["rubric"]]
    results: dict[str, tuple[bool, str]] = {}
    failure = ""
    for opponent in ["random"] + [key for key in keys if key in OPPONENTS and key != "random"]:
        bot = Bot(command, folder)
        try:
            won, lost = play(bot, opponent, remarks)
            beats = won - lost > KIT["deviations"] * math.sqrt(won + lost)
            results[opponent] = beats, text("rounds", won, lost)
        except Forfeit as forfeit:
            log = bot.log.strip().splitlines()[-15:]
            heading = ["\n" + text("log")] if log else []
            failure = failure or "\n  ".join([f"{forfeit}" + "".join(heading), *log])
            results[opponent] = False, str(forfeit)
            if opponent == "random":
                raise Forfeit(failure) from None
    results["runs"] = not failure, ""

    earned = 0.0
    for line in KIT["rubric"]:
        has_passed, finding = results.get(line["key"], (False, text("later")))
        mark = "✓" if has_passed else "✗" if line["key"] in results else "?"
        earned += line["weight"] * has_passed
        print(f"{mark} {line['text']} ({points(line['weight'])}){finding and ': '}{finding}")
    total = sum(line["weight"] for line in KIT["rubric"])
    print("\n" + text("points", points(earned), points(total)))
    if failure:
        print("\n✗", failure)
    return not failure


def main() -> int:
    getattr(sys.stdout, "reconfigure")(encoding="utf-8", errors="replace")
    if len(sys.argv) != 2 or sys.argv[1] in ("-h", "--help"):
        print(text("usage"), file=sys.stderr)
        return 0 if len(sys.argv) < 3 else 2
    path = os.path.abspath(sys.argv[1])
    if not os.path.isfile(path):
        print(text("no-file", sys.argv[1]), file=sys.stderr)
        return 2

    remarks: set[str] = set()
    can_play = False
    with tempfile.TemporaryDirectory() as scratch:
        try:
            can_play = grade(command_for(path, scratch, remarks), os.path.dirname(path), remarks)
        except Forfeit as forfeit:
            print("✗", forfeit)
        except OSError as error:
            print("✗", text("no-tool", error.filename or error))
    for remark in sorted(remarks):
        print("!", remark)
    print("\n" + text("ready" if can_play else "forfeits"))
    return 0 if can_play else 1


KIT.update()

if __name__ == "__main__":
    sys.exit(main())
