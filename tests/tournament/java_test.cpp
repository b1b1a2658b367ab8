#include "support/sandbox.h"
#include "support/tournaments.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Builds a jar as a student would, and plays it through the bridge.
class JavaTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    QString pack(const QString &name)
    {
        const QString jar = m_sandbox.path(u"plain.jar"_s);
        QProcess::execute(u"jar"_s, {u"cf"_s, jar, u"-C"_s, m_sandbox.path(), u"Student.class"_s});
        return m_sandbox.write(name, readFile(jar));
    }

    static MatchRecord::Side play(const QString &jar, int rounds,
                                  Variant variant = Variant::Classic)
    {
        Plan plan = planOf({jar, u"rock"_s});
        plan.rules.count = rounds;
        plan.rules.variant = variant;
        plan.timeouts.move = std::chrono::seconds(10);
        return runToEnd(plan).records.at(0).sides[Seat::One];
    }

    static QString reasonOf(const MatchRecord::Side &side)
    {
        return side.fault ? side.fault->reason() : QString();
    }

private slots:
    void initTestCase()
    {
        const QString bridge =
            QCoreApplication::applicationDirPath() + u"/../share/jokenpo/jankenpon-bridge.jar"_s;
        QCOMPARE(
            QProcess::execute(u"javac"_s, {u"-encoding"_s, u"UTF-8"_s, u"-cp"_s, bridge, u"-d"_s,
                                           m_sandbox.path(), dataPath(u"java/Student.java"_s)}),
            0);
    }

    void aPlayerRunsUnchanged()
    {
        const QString jar = pack(u"turma B/João.jar"_s);
        QCOMPARE(tryStarting(planOf({jar}), 0, {}).name, u"Turma de Programação"_s);
        QCOMPARE(play(jar, 4).score, 1 + 2 + 3 + 3);

        const MatchRecord::Side side = play(jar, 6);
        QCOMPARE(reasonOf(side), QString());
        QVERIFY(side.log.startsWith(u"saw NONE0 with 0\nsaw ROCK1 with 1\nsaw ROCK1 with 3\n"));
        QVERIFY(side.log.contains(u"NONE -> random") && side.log.contains(u"null -> random"));
    }

    void failuresAreExplained()
    {
        const QString jar = pack(u"a.jar"_s);
        QVERIFY(reasonOf(play(jar, 10)).contains(u"IllegalStateException: too many rounds"));
        QVERIFY(reasonOf(play(jar, 1, Variant::Spock)).contains(u"only rock, paper and scissors"));
        QVERIFY(
            reasonOf(play(m_sandbox.write(u"junk.jar"_s, "junk"), 1)).contains(u"ZipException"));
    }

    void aJarForANewerJavaNamesTheVersion()
    {
        QByteArray bytecode = readFile(m_sandbox.path(u"Student.class"_s));
        bytecode[7] = 44 + 60;
        m_sandbox.write(u"Student.class"_s, bytecode);
        QVERIFY(reasonOf(play(pack(u"new.jar"_s), 1)).contains(u"needs Java 60 or later"));
    }
};

QTEST_GUILESS_MAIN(JavaTest)
#include "java_test.moc"
