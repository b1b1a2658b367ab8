#include "model/history/importer.h"
#include "history/game_import.h"

#include "text/quality_text.h"

namespace jokenpo {

Importer::Importer(QString path, QString historyPath, QObject *parent)
    : QObject(parent)
    , m_path(std::move(path))
    , m_historyPath(std::move(historyPath))
{
    read();
}

void Importer::explain(const QList<std::pair<QString, std::optional<Move>>> &codes)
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
    setState(State::Saving);
    m_errand.run(
        [this] {
            QStringList said;
            HistoryStore store(m_historyPath);
            store.setAsideWhenDamaged(
                [&](const QString &path) { said << HistoryError::setAsideMessage(path); });
            try {
                said << GameImport::describe(store.merge(m_reading.matches));
                return std::pair{State::Done, said.join(u' ')};
            } catch (const HistoryError &error) {
                return std::pair{State::Ready, tr("Nothing was imported. %1").arg(error.message)};
            }
        },
        [this](const std::pair<State, QString> &result) {
            m_outcome = result.second;
            setState(result.first);
        });
}

QString Importer::report() const
{
    if (m_state == State::Reading || m_state == State::Saving)
        return m_state == State::Reading ? tr("Reading…") : tr("Importing…");
    if (const std::optional<UnknownMovesError> &problem = m_reading.problem) {
        return problem->codes.isEmpty() ? problem->message
                                        : tr("Line %L1 has a word that is not a move's name. Say "
                                             "what it stands for, or cancel and correct the file.")
                                              .arg(problem->line);
    }
    if (!m_outcome.isEmpty())
        return m_outcome;
    qint64 rounds = 0;
    for (const StoredMatch &stored : matches())
        rounds += stored.match.roundCount();
    return (QStringList{QualityText::extent(rounds, static_cast<int>(matches().size())) + u'.'}
            + m_reading.notes)
        .join(u'\n');
}

QStringList Importer::unknownCodes() const
{
    return m_state == State::Refused && m_reading.problem ? m_reading.problem->codes
                                                          : QStringList();
}

void Importer::read()
{
    m_outcome.clear();
    setState(State::Reading);
    m_errand.run(
        [this] {
            try {
                GameFile file = GameFile::read(m_path, m_options);
                return Reading{GameImport::matchesIn(file), file.warnings};
            } catch (const UnknownMovesError &problem) {
                return Reading{.problem = problem};
            } catch (const Error &problem) {
                return Reading{.problem = UnknownMovesError{problem}};
            }
        },
        [this](Reading reading) {
            m_reading = std::move(reading);
            setState(m_reading.problem ? State::Refused : State::Ready);
        });
}

void Importer::setState(State state)
{
    m_state = state;
    emit changed();
}

} // namespace jokenpo
