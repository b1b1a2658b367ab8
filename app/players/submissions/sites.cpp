#include "players/submissions/sites.h"

#include "players/submission.h"
#include "players/submissions/file_names.h"

#include <QDateTime>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace jokenpo {

std::span<const Site> allSites()
{
    using enum Site::Kind;
    const auto row = [](Site::Kind kind, const char *example, const QString &pattern) {
        return Site{kind, example,
                    QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption)};
    };
    static const auto sites = std::to_array<Site>({
        // The group of those who are in no group has no id.
        row(Moodle, "NAME_ID_assignsubmission_file/… (Moodle)",
            uR"((?:^|/)(?<name>[^/]+?)(?:_(?<id>\d+))?_assignsubmission_[a-z0-9]+)"
            uR"((?:_?/|_|(?=\.))(?<file>.*)$)"_s),
        row(Brightspace, "ID-TASK - NAME - DATE/… (Brightspace)",
            uR"((?:^|/)(?<id>\d+)-\d+ - (?<name>[^/]+?) - (?<time>[^/]*?\d{4}[^/]*?))"
            uR"((?:/| - )(?<file>.*)$)"_s),
        row(GitHub, "TASK-submissions/TASK-NAME/… (GitHub)",
            uR"(^(?<task>[^/]+)-submissions/(?:\k<task>-)?(?<name>[^/]+)/(?<file>.*)$)"_s),
        row(GitHub, "TASK-MM-DD-YYYY-hh-mm-ss/NAME/… (GitHub)",
            uR"(^[^/]+-\d\d-\d\d-\d{4}(?:-\d\d){3}/(?<name>[^/]+)/(?<file>.*)$)"_s),
        // Canvas puts "-1" after the name of a file that was handed in before.
        row(Canvas, "name_ID_FILEID_bot.py (Canvas)",
            uR"(^(?:LATE_)?(?<name>[^\W\p{Lu}]+?)(?:_LATE)?_(?<id>\d+|(?<=anon_)[^_]+)_)"
            uR"((?:\d{3,}_|(?=(?:text|link)\.html$))(?<file>.+?)(?:-[1-7](?<suffix>(?:\.\w+)+))?$)"_s),
        row(Google, "NAME - bot.py (Google)", uR"(^(?<name>\S.*?) +- +(?<file>.+)$)"_s),
        row(Google, "bot - NAME.py (Google)",
            uR"(^(?<file>.*\S) +- +(?<name>.+?)(?<suffix>(?: ?\(\d+\))?(?:\.tar)?\.\w+)$)"_s),
    });
    return sites;
}

std::optional<Place> Site::read(const QString &path) const
{
    static const QRegularExpression anonymous(uR"((^|-)Participante?$)"_s);
    const QRegularExpressionMatch match = pattern.match(path);
    if (!match.hasMatch())
        return std::nullopt;

    QString file = match.captured(u"file") + match.captured(u"suffix");
    // What is left must be a name, and not a way out of the student's folder.
    if (file.startsWith(u'.'))
        file.prepend("file"_L1);
    Place place{.student = match.captured(u"name"),
                .id = match.captured(u"id"),
                .path = file.split(u'/', Qt::SkipEmptyParts),
                .attempt = match.captured(u"time"),
                .isInMoodle = kind == Kind::Moodle};
    if (place.student.contains(anonymous))
        place.student += u' ' + place.id;
    return place;
}

std::optional<Place> ownerAmong(const QString &file, const QStringList &students)
{
    QList<Place> readings;
    for (const Site &site : allSites()) {
        if (const std::optional<Place> place = site.read(file); place && !place->path.isEmpty())
            readings << *place;
    }
    readings << Place{.student = stemOf(file), .path = {file}};
    for (Place &place : readings) {
        if (!place.id.isEmpty() && !students.isEmpty())
            return place;
        const auto owner =
            std::ranges::find(students, Submission::keyOf(place.student), Submission::keyOf);
        if (owner != students.end()) {
            place.student = *owner;
            return place;
        }
    }
    return std::nullopt;
}

QDateTime timeOfAttempt(const QString &attempt)
{
    static const QRegularExpression clock(uR"((\d\d?)[:h]?(\d\d)(?=( [AP]M)?$))"_s);
    static const QRegularExpression monthsEnd(uR"((?<=\p{L}{3})[\p{L}.]*)"_s);
    QString plain = attempt.simplified().remove(u',').replace(" de "_L1, " "_L1);
    plain.remove(monthsEnd).replace(clock, uR"(\1:\2)"_s);
    for (int month = 1; month <= 12; ++month) {
        plain.replace(QLocale(QLocale::Portuguese).monthName(month).left(3),
                      QLocale::c().monthName(month, QLocale::ShortFormat), Qt::CaseInsensitive);
    }
    for (const QString &format : {u"MMM d yyyy h:mm AP"_s, u"d MMM yyyy h:mm AP"_s,
                                  u"MMM d yyyy H:mm"_s, u"d MMM yyyy H:mm"_s}) {
        if (QDateTime time = QLocale::c().toDateTime(plain, format); time.isValid())
            return time;
    }
    return {};
}

bool looksLikeFullName(const QString &text)
{
    static const QRegularExpression pattern(
        uR"(^[\p{Lu}\p{Lo}][\p{L}'’.-]*( [\p{L}'’.-]+)* [\p{Lu}\p{Lo}][\p{L}'’.-]+$)"_s);
    return text.contains(pattern);
}

QString withoutCopyNumber(const QString &file)
{
    static const QRegularExpression number(uR"((?<=[^/. ]) ?\(\d+\)(?=\.\w+$))"_s);
    return QString(file).remove(number);
}

} // namespace jokenpo
