#include "cli/picks.h"

#include "cli/arguments.h"
#include "cli/console.h"
#include "players/submissions/file_names.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {
namespace {

/// The name that is spelt exactly as typed, or else those that `isClose` accepts.
QStringList namesMatching(const QString &typed, QStringList names, const auto &isClose)
{
    if (names.contains(typed))
        return {typed};
    // An accent may be typed as one character and stored as two.
    const auto folded = [](const QString &name) {
        return name.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    names.removeIf([&](const QString &name) { return !isClose(folded(name), folded(typed)); });
    return names;
}

QString listOfChoices(const QStringList &names)
{
    return Console::oneLine(names.join(", "_L1));
}

} // namespace

QList<PlayerRef> Picks::apply(const QStringList &picks, QList<PlayerRef> entrants)
{
    QStringList students;
    for (const PlayerRef &bot : std::as_const(entrants)) {
        if (bot.submission() && !students.contains(bot.student()))
            students << bot.student();
    }
    for (const QString &pick : picks) {
        const QString typed = pick.section(u'=', 0, 0).trimmed();
        const QString file = QDir::fromNativeSeparators(pick.section(u'=', 1).trimmed());
        if (typed.isEmpty() || file.isEmpty())
            throw UsageError{tr("--pick takes STUDENT=FILE, not '%1'.").arg(pick)};
        if (students.isEmpty())
            throw UsageError{tr("--pick needs a class's zip or a folder of students' folders.")};
        const QStringList found = namesMatching(typed, students, std::equal_to());
        if (found.size() != 1) {
            throw UsageError{tr("--pick: no student is called '%1'. The students are: %2.")
                                 .arg(typed, listOfChoices(students))};
        }
        for (PlayerRef &bot : entrants) {
            if (bot.student() == found.front())
                bot = bot.withFile(candidateFor(file, *bot.submission()), true);
        }
    }
    return entrants;
}

QString Picks::candidateFor(const QString &file, const Submission &submission)
{
    const QString student = Console::oneLine(submission.student);
    if (submission.candidates.isEmpty())
        throw UsageError{tr("--pick: %1 handed in nothing that could be a bot.").arg(student)};
    // A jar's players are known only once it has been tried.
    if (const Program named{file}; !named.playerClass().isEmpty())
        return candidateFor(named.file(), submission) + u'#' + named.playerClass();
    const QStringList found =
        namesMatching(file, submission.candidates, [](const QString &path, const QString &end) {
            return path == end || path.endsWith(u'/' + end);
        });
    if (found.isEmpty()) {
        throw UsageError{tr("--pick: %1 has no bot called '%2'. The choices are: %3.")
                             .arg(student, file, listOfChoices(submission.candidates))};
    }
    if (found.size() > 1) {
        throw UsageError{tr("--pick: %1 has several files called '%2'. The choices are: %3.")
                             .arg(student, file, listOfChoices(found))};
    }
    return found.front();
}

QString Picks::advice(const PlayerRef &entrant)
{
    const Submission *submission = entrant.submission();
    QStringList others = submission ? submission->candidates : QStringList();
    others.removeAll(submission ? submission->file : QString());
    if (others.isEmpty())
        return {};
    if (!submission->problem)
        return tr("It has other files, which --pick can choose: %1.").arg(shortList(others));
    if (submission->problem->kind != Fault::Kind::SeveralBots)
        return {};
    // The advice gets pasted into a shell, so it has no name that a shell would act on.
    static const QRegularExpression plain(uR"(\A[\p{L}\p{M}\p{N} _.,'()#/=+-]+\z)"_s);
    const QString pick = submission->student + u'=' + submission->candidates.value(0);
    return tr("Choose one with --pick \"%1\", for example.")
        .arg(pick.contains(plain) ? pick : tr("STUDENT=FILE"));
}

} // namespace jokenpo::cli
