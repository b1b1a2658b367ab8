#include "benchmarks/figures.h"
#include "support/command_line.h"
#include "support/sandbox.h"
#include "support/zips.h"

#include <QCoreApplication>

#include <stdexcept>

using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

QByteArray example(const QString &name)
{
    return readFile(dataPath("../../resources/bots/"_L1 + name));
}

/// Each student's file differs, so that no two share a compilation.
ZipEntry submissionOf(int student, int language)
{
    const QByteArray mark = QByteArray::number(student);
    const QList<ZipEntry> files{
        {"bot.py", example(u"example.py"_s)},
        {"bot.cpp", example(u"example.cpp"_s) + "// " + mark},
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

QString writeClass(const Sandbox &folder, int students, bool isMixed)
{
    QList<ZipEntry> entries;
    for (int student = 0; student < students; ++student)
        entries << submissionOf(student, isMixed ? student : 0);
    return folder.write(u"class of %1.zip"_s.arg(students), zipOf(entries));
}

double secondsToPlay(const QString &arguments)
{
    return secondsFor([&] {
        const Run result = run("tournament --seed 1 "_L1 + arguments);
        if (result.status != 0 || result.errors.contains(u"forfeited"))
            throw std::runtime_error(result.errors.toStdString());
    });
}

bool measureIsolation()
{
    const Sandbox folder;
    const QString zip = u"\"%1\" "_s.arg(writeClass(folder, 20, false));
    return report("twenty Python bots, isolated over not",
                  timeRatio([&] { secondsToPlay(zip + "--sandbox"_L1); },
                            [&] { secondsToPlay(zip + "--no-sandbox"_L1); }),
                  1.3);
}

bool measureLateEntrant()
{
    std::vector<double> times;
    std::vector<double> ratios;
    for (int repeat = 0; repeat < 3; ++repeat) {
        const Sandbox folder;
        const QString command = u"\"%1\" --keep \"%2\" --report \"%3\""_s;
        const auto play = [&](int students) {
            return secondsToPlay(command.arg(writeClass(folder, students, true),
                                             folder.path(u"kept"_s), folder.path(u"grades"_s)));
        };
        times.push_back(play(30));
        ratios.push_back(play(31) / times.back());
    }
    QTextStream(stdout) << "from the zip to the grades, 30 students in mixed languages: "
                        << quantile(times, 0.5) << " s\n";
    return report("a late entrant over the tournament of 30", quantile(ratios, 0.5), 0.1);
}

} // namespace

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    usePlainEnvironment();
    const bool holds = measureIsolation();
    return measureLateEntrant() && holds ? 0 : 1;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
