#pragma once

#include "support/processes.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "support/window_driver.h"
#include "support/zips.h"

#include <QComboBox>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>

namespace jokenpo::test {

/// A class, and the steps that a teacher takes with it on the Tournament page.
class ClassWindowTest : public WindowTest
{
protected:
    /// Ana and Bruno can play, Carla has two bots, and Davi has none.
    static QString writeClass(const Sandbox &sandbox)
    {
        return sandbox.write(
            QStringLiteral("turma.zip"),
            zipOf({{moodleFolder("Ana Araújo", 1) + "bot.py", pythonBot("rock")},
                   {moodleFolder("Bruno Braga", 2) + "bot.py", pythonBot("scissors")},
                   {moodleFolder("Carla Costa", 3) + "um.py", pythonBot("rock")},
                   {moodleFolder("Carla Costa", 3) + "dois.py", pythonBot("paper")},
                   {moodleFolder("Davi Dias", 4) + "notas.txt", "Sorry"}}));
    }

    static QStringList ticked(WindowDriver &driver)
    {
        const QAbstractItemModel *list = driver.find<QListView>("entrants")->model();
        QStringList entries;
        for (int row = 0; row < list->rowCount(); ++row) {
            const QModelIndex index = list->index(row, 0);
            if (index.data(Qt::CheckStateRole).toInt() == Qt::Checked)
                entries << (index.data().toString() + u' '
                            + index.data(EntrantListModel::fileRole).toString())
                               .trimmed();
        }
        return entries;
    }

    static void clickRow(WindowDriver &driver, int row)
    {
        driver.clickSegment("resultTabs", 0);
        const auto *list = driver.find<QListView>("entrants");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(row, 0)).center());
    }

    static void pick(WindowDriver &driver, const QString &file)
    {
        const auto *box = driver.find<QComboBox>("entrantFile");
        driver.choose("entrantFile", box->findText(file));
    }

    static void waitForCheck(WindowDriver &driver)
    {
        waitForTasks();
        if (!QTest::qWaitFor([&] { return !driver.model().tournamentSetup().check().isRunning(); },
                             120'000))
            throw std::runtime_error("the check did not end");
    }

    /// Where there is no isolation, the check takes a click and the teacher's consent.
    static void checkEntrants(WindowDriver &driver)
    {
        if (!canIsolate())
            driver.startTournament("checkEntrants");
        waitForCheck(driver);
    }

    static void dropAndCheck(WindowDriver &driver, const QString &path)
    {
        driver.drop({path});
        checkEntrants(driver);
    }

    static void waitForEnd(WindowDriver &driver)
    {
        const auto isComplete = [&] {
            return driver.model().tournament.state() == TournamentModel::State::Complete
                   && !driver.model().tournamentSetup().isEdited();
        };
        if (!QTest::qWaitFor(isComplete, 120'000))
            throw std::runtime_error("the tournament did not end");
        waitForTasks();
    }

    static void run(WindowDriver &driver)
    {
        driver.startTournament();
        waitForEnd(driver);
    }

    /// Returns the question.
    static QString answer(WindowDriver &driver, bool agrees)
    {
        const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
        if (!box)
            throw std::runtime_error("no question is asked");
        const QString question = box->text();
        driver.click(agrees ? box->findChild<QPushButton *>(QStringLiteral("confirm"))
                            : box->defaultButton());
        driver.window().activateWindow();
        waitForTasks();
        return question;
    }
};

} // namespace jokenpo::test
