#pragma once

#include "model/history/history_model.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableView;

namespace jokenpo {

/// The table of matches, and the buttons that act on the selected ones.
class MatchList : public QWidget
{
    Q_OBJECT

public:
    explicit MatchList(HistoryModel &history, QWidget *parent = nullptr);

    /// The first selected match, or null.
    [[nodiscard]] const MatchSummary *selected() const;

signals:
    void selectionChanged();
    void replayRequested(const QString &id);
    void tellsRequested(const QString &id);
    void resumeRequested(const QString &id);
    void deletionConfirmed(const QStringList &ids);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void applySizes();
    void arrange();
    void onSelectionChanged();
    void restoreSelection();
    void askToDelete();
    void retranslate();

    HistoryModel &m_history;
    QTableView *m_table;
    QLabel *m_empty;
    QPushButton *m_replay;
    QPushButton *m_tells;
    QPushButton *m_resume;
    QPushButton *m_delete;
    QString m_chosenId; ///< Selected again after a reload. Empty selects the latest match.
};

} // namespace jokenpo
