#pragma once

#include "game_files/csv_writer.h"
#include "model/history/history_model.h"
#include "model/history/tells_report.h"

namespace jokenpo {

/// The long jobs that a user can start on the whole history. They run in task(), one at a time: a
/// call does nothing while another job runs.
class HistoryActions : public QObject
{
    Q_OBJECT

public:
    HistoryActions(HistoryModel &history, HistoryWriter &writer, QObject *parent = nullptr);

    void exportTo(const QString &path, CsvStyle style);
    void backUp(const QString &path);
    void restore(const QString &path);

    /// Deletes matches, but none if one of them is being played.
    void remove(const QStringList &matchIds);

    void findTells(const QString &playerId);

    Task &task() { return m_task; }
    [[nodiscard]] const QString &historyPath() const { return m_writer.store().path(); }

signals:
    /// The message says what was done. It is empty where the result speaks for itself.
    void succeeded(const QString &message);
    void failed(const jokenpo::Error &error);
    void tellsFound(const std::vector<jokenpo::TellsReport> &reports);

private:
    [[nodiscard]] QString unsavedWarning() const;
    void run(const QString &title, const std::function<QString(const Progress &)> &work);

    HistoryModel &m_history;
    HistoryWriter &m_writer;
    Task m_task;
};

} // namespace jokenpo
