#include "model/isolation/run_permission.h"
#include "support/sandbox.h"
#include "support/tasks.h"
#include "support/test_registry.h"

#include <QSignalSpy>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class RunPermissionTest : public QObject
{
    Q_OBJECT

private slots:
    void theQuestionNamesTheBotsThatHaveChanged()
    {
        const Sandbox files;
        const auto write = [&](const QString &name, const QByteArray &source) {
            return PlayerRef::fromFile(files.write(name, source));
        };
        Isolation isolation;
        isolation.setProbe([] { return u"No sandbox."_s; });
        RunPermission permission(isolation);
        const QSignalSpy granted(&permission, &RunPermission::granted);
        QString question;
        connect(&isolation, &Isolation::consentNeeded, this,
                [&](const QString &text, const std::function<void(bool)> &answer) {
                    question = text;
                    answer(true);
                });
        const auto questionFor = [&](const QList<PlayerRef> &bots) {
            question.clear();
            permission.request(bots);
            waitForTasks();
            return question;
        };

        const PlayerRef a = write(u"a.py"_s, "import helper");
        const PlayerRef b = write(u"b.py"_s, "pass");
        files.write(u"helper.py"_s, "one = 1");
        QVERIFY(questionFor({a, b}).startsWith(u"No sandbox."));
        QCOMPARE(questionFor({a, b}), QString());

        files.write(u"helper.py"_s, "one = 2");
        QVERIFY(questionFor({a, b, write(u"new.py"_s, "pass")})
                    .startsWith(u"The files of a.py have changed since you last agreed."));
        QVERIFY(question.endsWith(u"Do you trust a.py, b.py, new.py?"));
        QCOMPARE(questionFor({a, b}), QString());
        QCOMPARE(granted.count(), 4);
    }
};

REGISTER_TEST(RunPermissionTest)
#include "run_permission_test.moc"
