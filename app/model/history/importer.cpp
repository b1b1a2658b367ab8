#include "model/history/importer.h"

#include "text/quality_text.h"

namespace jokenpo {

Importer::Importer(QString path, QString historyPath, QObject *parent)
    : QObject(parent)
    , m_path(std::move(path))
    , m_historyPath(std::move(historyPath))
{
    read();
}

void Importer::defineCodes(const QList<std::pair<QString, std::optional<Move>>> &codes)
{
    if (m_state != State::Refused)
        return;
    for (const auto &[code, move] : codes)
        m_options.words.define(code, move);
    read();
}

void Importer::swapSides()
{
    if (m_state != State::Ready)
        return;
    m_options.swapsSides = !m_options.swapsSides;
    read();
}

void Importer::save()
{
    if (m_state != State::Ready)
        return;
    m_task.start(
        tr("Importing…"),
        [matches = m_matches, historyPath = m_historyPath](const Progress &progress) {
            QStringList sentences;
            HistoryStore store(historyPath);
            store.setAsideWhenDamaged(
                [&](const QString &path) { sentences << HistoryError::setAsideMessage(path); });
            sentences << GameImport::describe(store.merge(*matches, progress));
            return sentences.join(u' ');
        },
        [this](const Result<QString> &report) {
            if (report)
                setState(State::Done, *report);
            else if (report.error() == Task::cancelledError())
                setState(State::Ready, report.error().message);
            else
                setState(State::Ready, tr("Nothing was imported. %1").arg(report.error().message));
        });
    setState(State::Saving, m_task.title());
}

std::span<const StoredMatch> Importer::matches() const
{
    return m_matches ? *m_matches : std::span<const StoredMatch>();
}

Importer::Reading Importer::readFile(const QString &path, const ReadingOptions &options,
                                     const Progress &progress)
{
    try {
        GameFile file = GameFile::read(path, options, progress.step(0, 0.6));
        std::vector<StoredMatch> matches = GameImport::matchesIn(file, progress.step(0.6, 1));
        qint64 rounds = 0;
        for (const StoredMatch &stored : matches)
            rounds += stored.match.roundCount();
        const QString sampleSize =
            QualityText::sampleSize(rounds, static_cast<int>(matches.size())) + u'.';
        return {shareLarge(std::move(matches)),
                (QStringList{sampleSize} + file.warnings).join(u'\n')};
    } catch (const UnknownMovesError &error) {
        return {.report = tr("Line %L1 has a word that is not a move's name. Say "
                             "what it stands for, or cancel and correct the file.")
                              .arg(error.line),
                .unknownCodes = error.codes};
    }
}

void Importer::read()
{
    m_matches.reset();
    m_unknownCodes.clear();
    m_task.start(
        tr("Reading…"),
        [path = m_path, options = m_options](const Progress &progress) {
            return readFile(path, options, progress);
        },
        [this](const Result<Reading> &result) {
            const Reading reading = result ? *result : Reading{.report = result.error().message};
            m_matches = reading.matches;
            m_unknownCodes = reading.unknownCodes;
            setState(m_matches ? State::Ready : State::Refused, reading.report);
        });
    setState(State::Reading, m_task.title());
}

void Importer::setState(State state, const QString &report)
{
    m_state = state;
    m_report = report;
    emit changed();
}

} // namespace jokenpo
