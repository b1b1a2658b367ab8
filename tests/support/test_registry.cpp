#include "support/test_registry.h"

#include <QMap>

namespace jokenpo::test {
namespace {

QMap<QString, TestMain> &registeredTests()
{
    static QMap<QString, TestMain> tests;
    return tests;
}

} // namespace

bool registerTest(const char *sourceFile, TestMain main) noexcept
{
    const QString name = QString::fromUtf8(sourceFile).replace(u'\\', u'/').section(u'/', -1);
    registeredTests().insert(name.section(u'_', 0, -2), main);
    return true;
}

} // namespace jokenpo::test

int main(int argc, char **argv)
{
    const auto &tests = jokenpo::test::registeredTests();
    const jokenpo::test::TestMain test = tests.value(QString::fromUtf8(argc > 1 ? argv[1] : ""));
    if (!test) {
        qWarning("Name a test: %s", qUtf8Printable(tests.keys().join(u' ')));
        return 2;
    }
    argv[1] = argv[0];
    return test(argc - 1, argv + 1);
}
