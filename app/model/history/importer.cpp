#include "model/history/importer.h"

#include "text/quality_text.h"

#include <QStringDecoder>

namespace jokenpo {

Importer::Importer(QString path, QString historyPath, QObject *parent)
    : QObject(parent)
    , m_path(std::move(path))
    , m_historyPath(std::move(historyPath))
{
    readStart();
}

void Importer::setRole(int column, std::optional<Role> role)
{
    FileLayout &layout = m_preview.layout;
    const PerRole<int> before = layout.columns;
    const std::optional<Role> formerRole = layout.roleOf(column);
    const auto isMove = [](std::optional<Role> one) {
        return one == Role::PlayerMove || one == Role::OpponentMove;
    };
    if (formerRole) {
        // Giving one player's moves to the other exchanges the two.
        layout.columns[*formerRole] =
            role && isMove(role) && isMove(formerRole) ? before[*role] : noColumn;
    }
    if (role)
        layout.columns[*role] = column;

    // A swap that was asked for earlier is part of the columns as they are shown.
    const bool wasSwapped = !layout.hasRowPerPlayer && m_options.swapsSides;
    if (wasSwapped)
        m_options.swapsSides = false;
    for (const Role each : allRoles) {
        const bool isKept = (isMove(each) || wasSwapped) && layout.columns[each] != noColumn;
        const bool isStale = m_options.columns.index(each).has_value();
        if (each == role || each == formerRole || isKept || isStale)
            m_options.columns.choose(each, layout.columns[each]);
    }
    if (isMove(role) || isMove(formerRole))
        m_codes.clear();
    readStart();
}

void Importer::defineCode(const QString &code, std::optional<Move> move)
{
    // R, P and S are assumed only while no letter has been defined, so they are defined now.
    for (const QString &other : std::as_const(m_codes)) {
        const MoveCell meaning = m_preview.layout.words.read(other.toUtf8());
        if (!meaning.isUnknown && m_options.words.read(other.toUtf8()).isUnknown)
            m_options.words.define(other, meaning.move);
    }
    m_options.words.define(code, move);
    readStart();
}

void Importer::setSkipsUnknownWords(bool skips)
{
    m_options.skipsUnknownWords = skips;
    readStart();
}

QStringList Importer::encodings()
{
    // Qt has some of these only where it was built with ICU.
    QStringList names =
        QStringLiteral("UTF-8 windows-1252 ISO-8859-1 macintosh UTF-16LE").split(u' ');
    names.removeIf([](const QString &name) { return !QStringDecoder(qPrintable(name)).isValid(); });
    return names;
}

void Importer::setEncoding(const QString &encoding)
{
    m_options.encoding = encoding.toUtf8();
    m_codes.clear();
    readStart();
}

void Importer::setHeadingsAreNames(bool areNames)
{
    for (const Role role : nameRoles.values) {
        if (m_preview.layout.columns[role] == noColumn)
            m_options.columns[role] = areNames ? QString() : QString(ColumnChoices::none);
    }
    readStart();
}

void Importer::swapSides()
{
    m_options.swapsSides = !m_options.swapsSides;
    readStart();
}

void Importer::save()
{
    if (m_state != State::Ready)
        return;
    m_task.start(
        tr("Importing…"),
        [matches = m_reading.matches, historyPath = m_historyPath](const Progress &progress) {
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
    return m_reading.matches ? *m_reading.matches : std::span<const StoredMatch>();
}

Importer::Reading Importer::readingOf(GameFile &file, const Progress &progress)
{
    std::vector<StoredMatch> matches = GameImport::matchesIn(file, progress);
    qint64 rounds = 0;
    for (const StoredMatch &stored : matches)
        rounds += stored.match.roundCount();
    const QString sampleSize =
        QualityText::sampleSize(rounds, static_cast<int>(matches.size())) + u'.';
    return {shareLarge(std::move(matches)), (QStringList{sampleSize} + file.warnings).join(u'\n'),
            file.doubts};
}

void Importer::readStart()
{
    if (m_state == State::Saving || m_state == State::Done)
        return;
    using Start = std::pair<FilePreview, Reading>;
    m_task.start(
        tr("Reading…"),
        [path = m_path, options = m_options](const Progress &progress) {
            FilePreview preview = FilePreview::of(path, options);
            // What is wrong with the start, if anything, is reported with the whole file.
            const Result<Reading> reading =
                attempt([&] { return readingOf(preview.start, progress); });
            return Start{preview, reading ? *reading : Reading{}};
        },
        [this](const Result<Start> &start) {
            if (!start) {
                adopt({.report = start.error().message}, State::Refused);
                return;
            }
            m_preview = start->first;
            Reading reading = start->second;
            reading.report = m_preview.problem ? m_preview.problem->message : tr("Reading…");
            reading.unknownWords = m_preview.codes;
            readWhole();
            emit previewed();
            adopt(reading, State::Reading);
        });
    setState(State::Reading, m_report.isEmpty() ? m_task.title() : m_report);
}

void Importer::readWhole()
{
    m_task.start(
        tr("Reading…"),
        [path = m_path, options = m_options](const Progress &progress) {
            try {
                GameFile file = GameFile::read(path, options, progress.step(0, 0.6));
                return readingOf(file, progress.step(0.6, 1));
            } catch (const ReadingError &error) {
                return Reading{.report = error.message, .unknownWords = error.unknownWords};
            }
        },
        [this](const Result<Reading> &result) {
            const Reading reading = result ? *result : Reading{.report = result.error().message};
            adopt(reading, reading.matches ? State::Ready : State::Refused);
        });
}

void Importer::adopt(const Reading &reading, State state)
{
    m_reading = reading;
    m_codes << reading.unknownWords;
    m_codes.removeDuplicates();
    setState(state, reading.report);
}

void Importer::setState(State state, const QString &report)
{
    m_state = state;
    m_report = report;
    emit changed();
}

} // namespace jokenpo
