#pragma once

#include "model/history/importer.h"

#include <QDialog>
#include <QStandardItemModel>

class QFormLayout;
class QLabel;
class QProgressBar;

namespace jokenpo {

/// Previews what was understood of a game file, asks what its codes mean, and imports it.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(const QString &path, const QString &historyPath, QWidget *parent);

    void reject() override;

signals:
    void imported(const QString &report);

private:
    void arrange();
    void refresh();
    void showPreview();
    void askAboutCodes();
    void goAhead();

    Importer m_importer;
    QStandardItemModel m_preview;
    QLabel *m_report;
    QProgressBar *m_progress;
    QWidget *m_table;
    QFormLayout *m_codes;
    QPushButton *m_swap;
    QPushButton *m_goAhead;
};

} // namespace jokenpo
