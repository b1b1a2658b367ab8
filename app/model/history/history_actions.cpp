#include "model/history/history_actions.h"

#include "history/backup.h"
#include "history/history_csv.h"
#include "history/match_lock.h"
#include "model/history/history_text.h"

#include <QDir>

namespace jokenpo {
namespace {

QString joinSentences(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace

HistoryActions::HistoryActions(HistoryModel &history, HistoryWriter &writer, QObject *parent)
    : QObject(parent)
    , m_history(history)
    , m_writer(writer)
{
}

void HistoryActions::exportTo(const QString &path, CsvStyle style)
{
    run(tr("Exporting…"), [path, style, history = historyPath(),
                           unsaved = unsavedWarning()](const Progress &progress) {
        HistoryStore store(history);
        QStringList damaged;
        CsvWriter::save(path, style,
                        [&](CsvWriter &csv) { damaged = HistoryCsv::write(store, csv, progress); });
        return joinSentences({tr("Saved '%1'.").arg(QDir::toNativeSeparators(path)), unsaved,
                              HistoryText::damaged(damaged)});
    });
}

void HistoryActions::backUp(const QString &path)
{
    run(tr("Backing up…"),
        [path, history = historyPath(), unsaved = unsavedWarning()](const Progress &progress) {
            return joinSentences({Backup::save(history, path, progress), unsaved});
        });
}

void HistoryActions::restore(const QString &path)
{
    run(tr("Restoring…"), [path, history = historyPath()](const Progress &progress) {
        return Backup::restore(history, path, progress);
    });
}

void HistoryActions::remove(const QStringList &matchIds)
{
    run(tr("Deleting…"), [matchIds, history = historyPath()](const Progress &progress) {
        HistoryStore store(history);
        for (const MatchSummary &open : store.openMatches()) {
            if (matchIds.contains(open.info.id) && !MatchLock(history, open.info.id).tryLock())
                throw Error{
                    tr("A match that this or another window is playing cannot be deleted. End "
                       "it or start another first.")};
        }
        store.remove(matchIds, progress);
        return QString();
    });
}

void HistoryActions::findTells(const QString &playerId)
{
    if (m_task.isRunning())
        return;
    m_task.start(
        tr("Looking for tells…"),
        [playerId, contents = m_history.contents(),
         store = m_writer.storeForTask()](const Progress &progress) {
            return TellsReport::ofPlayer(contents->appearancesOf(playerId), store, progress);
        },
        [this](const Result<std::vector<TellsReport>> &reports) {
            if (reports)
                emit tellsFound(*reports);
            else
                emit failed(reports.error());
        });
}

QString HistoryActions::unsavedWarning() const
{
    return m_writer.error()
               ? tr("The latest rounds are not in it, because they could not be saved yet.")
               : QString();
}

void HistoryActions::run(const QString &title, const std::function<QString(const Progress &)> &work)
{
    if (m_task.isRunning())
        return;
    m_task.start(title, work, [this](const Result<QString> &message) {
        if (!message) {
            emit failed(message.error());
            return;
        }
        m_history.reload();
        emit succeeded(*message);
    });
}

} // namespace jokenpo
