#pragma once

#include "model/history/importer.h"

#include <QDialog>
#include <QStandardItemModel>

class QLabel;
class QProgressBar;

namespace jokenpo {

class ChoiceBox;
class ToggleSwitch;

/// Shows a game file's own rows and the games that they give, lets the user say what each column
/// and code means, and imports it.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// With an empty `historyPath` it imports nothing, and only emits settled().
    ImportDialog(const QString &path, const QString &historyPath, QWidget *parent);

    void reject() override;

signals:
    void imported(const QString &report);
    void settled(const jokenpo::ReadingOptions &options);

private:
    void arrange();
    QLayout *makeResult();
    QLayout *makeButtons();
    void refresh();
    void showGames();

    Importer m_importer;
    QStandardItemModel m_games;
    QLabel *m_report;
    QLabel *m_doubts;
    QProgressBar *m_progress;
    QWidget *m_choices;
    ChoiceBox *m_encoding;
    QPushButton *m_swap;
    ToggleSwitch *m_headingsAreNames;
    QPushButton *m_import;
    bool m_wasReady = false;
};

} // namespace jokenpo
