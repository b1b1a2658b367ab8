#include "players/submission.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {

QString Submission::keyOf(const QString &student)
{
    static const QRegularExpression accent(uR"([\x{300}-\x{36f}])"_s);
    QString key = student.normalized(QString::NormalizationForm_D).remove(accent).toCaseFolded();
    return key.replace(u'_', u' ').replace(u'-', u' ');
}

} // namespace jokenpo
