#include "players/submission.h"

#include "external/program.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {

QString Submission::keyOf(const QString &student)
{
    static const QRegularExpression accent(uR"([\x{300}-\x{36f}])"_s);
    QString key = student.normalized(QString::NormalizationForm_D).remove(accent).toCaseFolded();
    return key.replace(u'_', u' ').replace(u'-', u' ');
}

QString Submission::bareName() const
{
    const QString suffix = u" (%1)"_s.arg(id);
    return student.endsWith(suffix) ? student.chopped(suffix.size()) : student;
}

QString Submission::nameWithId() const
{
    return id.isEmpty() ? student : u"%1 (%2)"_s.arg(bareName(), id);
}

bool Submission::offersChoice() const
{
    return candidates.size() > 1 || candidates.value(0).endsWith(".jar"_L1, Qt::CaseInsensitive);
}

bool Submission::offers(const QString &candidate) const
{
    return candidates.contains(candidate) || candidates.contains(Program{candidate}.file());
}

QByteArray Submission::fingerprint() const
{
    return fingerprints.value(Program{file}.file());
}

bool Submission::isBySameStudent(const Submission &other) const
{
    if (!id.isEmpty() && !other.id.isEmpty())
        return id == other.id;
    return keyOf(student) == keyOf(other.student);
}

} // namespace jokenpo
