#pragma once

#include "support/system.h"

#include <QTest>

namespace jokenpo::test {

using TestMain = int (*)(int argc, char **argv);

/// Lets the program of the test's folder run it as `PROGRAM NAME [QT TEST OPTION...]`, where its
/// source file is NAME_test.cpp.
bool registerTest(const char *sourceFile, TestMain main) noexcept;

template <typename Test>
struct ApplicationFor
{
    using Type = QCoreApplication;
};

template <typename Test>
    requires requires { typename Test::Application; }
struct ApplicationFor<Test>
{
    using Type = Test::Application;
};

/// What QTEST_MAIN does. A test may name its own `Application`, and prepare for it in initMain().
/// If it lists `neededPrograms`, the whole of it is skipped without them.
template <typename Test>
int runTest(int argc, char **argv)
{
    if constexpr (requires { Test::neededPrograms; }) {
        if (const QString missing = missingAmong(Test::neededPrograms); !missing.isEmpty()) {
            qInfo("SKIP   : %s Not installed: %s", Test::staticMetaObject.className(),
                  qUtf8Printable(missing));
            return 0;
        }
    }
    if constexpr (requires { Test::initMain(); })
        Test::initMain();
    const typename ApplicationFor<Test>::Type application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace jokenpo::test

#define REGISTER_TEST(Test)                                                                        \
    [[maybe_unused]] const bool has##Test =                                                        \
        jokenpo::test::registerTest(__FILE__, jokenpo::test::runTest<Test>);
