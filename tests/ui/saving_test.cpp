#include "support/sandbox.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// The name under which each kind of file is saved.
class SavingTest : public WindowTest
{
    Q_OBJECT

private slots:
    void aNameGetsItsSuffixOnce_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const char *suffix : {"csv", "png", "sqlite", "jokenpo"})
            QTest::newRow(suffix) << QString::fromLatin1(suffix);
    }

    void aNameGetsItsSuffixOnce()
    {
        QFETCH(const QString, suffix);
        const Sandbox folder;
        WindowDriver driver;
        for (const QString &name : {u"turma"_s, u"turma 26.12"_s}) {
            saveAs(driver, suffix, folder.path(name));
            QCOMPARE(m_saved, folder.path(name + u'.' + suffix));
        }
        for (const QString &name : {u"a."_s + suffix, u"B."_s + suffix.toUpper()}) {
            saveAs(driver, suffix, folder.path(name));
            QCOMPARE(m_saved, folder.path(name));
        }
    }

    void aFileOfTheFinalNameIsReplacedOnlyIfTheUserAgrees_data() { aNameGetsItsSuffixOnce_data(); }
    void aFileOfTheFinalNameIsReplacedOnlyIfTheUserAgrees()
    {
        QFETCH(const QString, suffix);
        const Sandbox folder;
        const QString existing = folder.write(u"turma 26.12."_s + suffix, "earlier");
        WindowDriver driver;
        for (const bool agrees : {false, true}) {
            saveAs(driver, suffix, folder.path(u"turma 26.12"_s));
            const auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
            QVERIFY(question);
            QCOMPARE(question->text(),
                     u"'turma 26.12.%1' already exists. Replace it?"_s.arg(suffix));
            QTest::mouseClick(agrees ? question->findChild<QPushButton *>(u"confirm"_s)
                                     : question->button(QMessageBox::Cancel),
                              Qt::LeftButton);
            QCoreApplication::processEvents();
            QCOMPARE(m_saved, agrees ? existing : QString());
        }
    }

    void aBackupKeepsAnyNameThatRestoreShows()
    {
        const Sandbox folder;
        WindowDriver driver;
        saveAs(driver, u"sqlite"_s, folder.path(u"old.sqlite3"_s));
        QCOMPARE(m_saved, folder.path(u"old.sqlite3"_s));
    }

private:
    /// Opens the dialog for files with this suffix, and types a path into it.
    void saveAs(WindowDriver &driver, const QString &suffix, const QString &typed)
    {
        m_saved.clear();
        const auto save = [this](const QString &path) { m_saved = path; };
        QWidget *window = &driver.window();
        if (suffix == "csv"_L1)
            Dialogs::saveSheet(window, u"rounds.csv"_s,
                               [save](const QString &path, CsvStyle /*style*/) { save(path); });
        else if (suffix == "png"_L1)
            Dialogs::savePicture(window, u"tells.png"_s, save);
        else if (suffix == "sqlite"_L1)
            Dialogs::saveBackup(window, save);
        else
            Dialogs::saveTableBot(window, u"My bot.jokenpo"_s, save);
        driver.pickFile(typed);
    }

    QString m_saved;
};

REGISTER_TEST(SavingTest)
#include "saving_test.moc"
