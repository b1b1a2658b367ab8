#pragma once

#include "support/sandbox.h"
#include "support/zips.h"

namespace jokenpo::test {

using namespace Qt::StringLiterals;

inline QByteArray exampleBot(const QString &name)
{
    return readFile(dataPath("../../resources/bots/"_L1 + name));
}

/// Each student's file differs, so that no two share a compilation.
inline ZipEntry submissionOf(int student, int language)
{
    const QByteArray mark = QByteArray::number(student);
    const QList<ZipEntry> files{
        {"bot.py", exampleBot(u"example.py"_s)},
        {"bot.cpp", exampleBot(u"example.cpp"_s) + "// " + mark},
        {"Player.java", "import io.github.guisso.jankenpon.*;\n"
                        "public class Player extends AbstractPlayer {\n"
                        "    public String getDeveloperName() { return \""
                            + mark
                            + "\"; }\n"
                              "    public Move makeMyMove(Move last) { return last == Move.NONE ? "
                              "Move.ROCK : last; }\n"
                              "}\n"},
        {"bot.js",
         "require('readline').createInterface({input: process.stdin}).on('line', line => {\n"
         "    if (line.startsWith('rps')) console.log('ready JS');\n"
         "    if (line === 'move') console.log('paper');\n"
         "});\n"},
        {"agent.py", "def agent(observation, configuration):\n    return observation.step % 3\n"},
        {"bot.c",
         "#include <stdio.h>\n#include <string.h>\n"
         "int main(void) { // "
             + mark
             + "\n"
               "    for (char line[200]; fgets(line, sizeof line, stdin); fflush(stdout)) {\n"
               "        if (!strncmp(line, \"rps\", 3)) puts(\"ready C\");\n"
               "        if (!strncmp(line, \"move\", 4)) puts(\"scissors\");\n"
               "    }\n"
               "}\n"},
    };
    ZipEntry entry = files[language % files.size()];
    entry.path.prepend(moodleFolder("Student " + mark, student));
    return entry;
}

inline QString writeClass(const Sandbox &folder, int students, bool isMixed)
{
    QList<ZipEntry> entries;
    for (int student = 0; student < students; ++student)
        entries << submissionOf(student, isMixed ? student : 0);
    return folder.write(u"class of %1.zip"_s.arg(students), zipOf(entries));
}

} // namespace jokenpo::test
