#pragma once

#include "support/tournaments.h"

namespace jokenpo::test {

/// A bot as a beginner, or an author on another site, would write it.
struct StudentBot
{
    const char *tag;
    const char *file;
    QByteArray code;
    const char *says;  ///< A part of what `check` prints about it.
    bool plays = true; ///< It then plays paper against rock, at least from round 2.
};

inline QList<StudentBot> studentBots()
{
    using namespace Qt::StringLiterals;
    const QByteArray reply = "    return (obs.get('lastOpponentAction', 0) + 1) % 3\n";
    const QByteArray agent = "def agent(obs, conf):\n" + reply;
    const QByteArray answers = "    if line.startswith('rps'): print('ready Bot')\n    if line == "
                               "'move': print('paper')\n    if line == 'quit': break\n";
    const QByteArray inC =
        "#include <stdio.h>\n#include <string.h>\nint main(void) { char l[200];\n"
        "for (PROMPT; fgets(l, 200, stdin); PROMPT) { if (!strncmp(l, \"rps\", 3)) puts(\"ready "
        "C\");\n"
        "if (!strncmp(l, \"move\", 4)) puts(\"paper\"); } return 0; }\n";
    return {
        {"Kaggle", "bot.py", "print('loading')\n" + agent + "def helper(x): pass\n",
         "Kaggle agent, through agent()"},
        {"a word in a docstring", "bot.py", "'''input (from stdin)'''\n" + agent,
         "through agent()"},
        {"the last callable", "bot.py",
         "class agent: pass\ndef first(obs): return 0\ndef play(obs, _):\n" + reply,
         "through play()"},
        {"one argument", "bot.py", "def play(obs):\n" + reply, "through play()"},
        {"a callable object", "bot.py",
         "class A:\n    def __call__(self, o, c): return 1\nagent = A()\n", "through agent()"},
        {"None is Rock", "bot.py", "def agent(obs, conf):\n    if obs.step: return 1\n",
         "through agent()"},
        {"every round planned", "bot.py",
         "def agent(obs, conf):\n    return ([1] * (conf.episodeSteps - 1))[obs.step]\n",
         "through agent()"},
        {"Kaggle's scorer", "bot.py",
         "from kaggle_environments.envs.rps.utils import get_score\ndef agent(obs, conf):\n    "
         "return get_score(1, 0) * -get_score(3, 4)\n",
         "through agent()"},
        {"a main block that fails", "bot.py",
         agent + "if __name__ == '__main__':\n    from kaggle_environments import make\n",
         "through agent()"},
        {"freeCodeCamp", "RPS.py",
         "def player(prev_play, seen=[]):\n    seen.append(prev_play)\n    assert seen[0] == ''\n  "
         "  return 'P'\nif __name__ == '__main__':\n    print(player('R'))\n",
         "freeCodeCamp player, through player()"},
        {"rpscontest", "bot.py",
         "if input == '':\n    beats = dict(zip('RPS', 'PSR'))\n    output = 'R'\nelse:\n    "
         "output = beats[input]\n",
         "rpscontest.com"},
        {"rpscontest with no input", "bot.py", "import random\noutput = random.choice(['P'])\n",
         "rpscontest.com"},
        {"an output that is no move", "bot.py", "output = []\ndef play(obs, conf): return 1\n",
         "through play()"},
        {"the protocol beside an agent", "bot.py",
         "def agent(past): return 'rock'\nif __name__ == '__main__':\n  for line in map(str.strip, "
         "open(0)):\n"
             + answers,
         "ready Bot"},
        {"the protocol in a thread", "bot.py",
         "import threading, time\ndef talk(wait):\n  time.sleep(wait)\n  for line in iter(input, "
         "''):\n"
             + answers + "threading.Thread(target=talk, args=[0.05]).start()\n",
         "ready Bot"},
        {"Portuguese", "bot.py", mockPython("", "'Papel'"),
         "Forgiven: its moves are in Portuguese"},
        {"prompts in input()", "bot.py",
         "for count in range(9999):\n    line = input(f'Linha {count} ')\n" + answers,
         "Forgiven: it prints a prompt"},
        {"a printed prompt", "bot.py",
         "while True:\n    print('> ', end='')\n    line = input()\n    if line == 'move': "
         "print('# hm')\n"
             + answers,
         "Forgiven: it prints a prompt"},
        {"a notebook", "bot.ipynb",
         R"({"cells": [{"cell_type": "markdown", "source": ["My bot"]}, {"cell_type": "code", "source": "!pip install x"}, {"cell_type": "code", "source": ["def agent(o, c):\n", "    return 1"]}]})",
         "Forgiven: it is a notebook"},
        {"Kaggle's notebook", "bot.ipynb",
         R"({"cells": [{"cell_type": "code", "source": "%%writefile submission.py\ndef agent(o, c): return 1"}, {"cell_type": "code", "source": "import nothing"}]})",
         "through agent()"},
        {"C with no flush", "bot.c", "#define PROMPT 0\n" + inC, "Forgiven: it does not flush"},
        {"C with a prompt", "bot.c", "#define PROMPT printf(\"Comando: \")\n" + inC,
         "Forgiven: it prints a prompt"},

        {"a sentence", "bot.py", mockPython("", "'I choose: paper'"), "Print the move alone",
         false},
        {"a number", "bot.py", mockPython("", "1"), "not a number or a letter", false},
        {"not ready", "bot.py", "input()\nprint('not ready')", "instead of “ready NAME”", false},
        {"a word from an agent", "bot.py", "def agent(o, c): return 'rock'",
         "it returned 'rock'. A Kaggle agent", false},
        {"a word from a player", "bot.py", "def player(last): return 'rock'",
         "and not 'R', 'P' or 'S'", false},
        {"an error before the loop", "bot.py",
         "def choose(past): return 'rock'\nif __name__ == '__main__':\n    oops\n",
         "NameError: name 'oops'", false},
        {"only a helper", "bot.py", "def pick(): return 1", "ended without answering", false},
        {"an answer to every line", "bot.py",
         "input()\nprint('ready')\nfor line in iter(input, 'quit'): print('paper')",
         "needs no answer", false},
        {"UTF-16", "bot.py", "\xff\xfep\0a\0s\0s\0"_ba, "saved as UTF-16", false},
        {"C that does not compile", "bot.c", "int main(void) { return x; }", "does not compile",
         false},
    };
}

} // namespace jokenpo::test
