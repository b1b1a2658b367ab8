#include "text/player_name.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

using namespace Qt::StringLiterals;

namespace jokenpo {

QString tidyName(const QString &typed)
{
    // Limits the work on very long input, including one letter with thousands of combining accents.
    constexpr int maxCodeUnits = 16 * maxNameLength;
    static const QRegularExpression controls(uR"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])"_s);

    // Converting to UTF-8 and back replaces unpaired surrogates, which QRegularExpression rejects.
    QString name = QString::fromUtf8(typed.trimmed().left(maxCodeUnits).toUtf8());
    name = name.simplified().remove(controls).simplified();

    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, name);
    for (int count = 0; count < maxNameLength; ++count) {
        if (characters.toNextBoundary() < 0)
            return name;
    }
    return name.left(characters.position()).trimmed();
}

} // namespace jokenpo
