#include "players/submissions/file_names.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {

QString tidyFileName(const QString &name)
{
    static const QRegularExpression controls(uR"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])"_s);
    return name.normalized(QString::NormalizationForm_C).replace(controls, u"_"_s);
}

bool isArchiveName(const QString &name)
{
    static const QRegularExpression suffix(uR"(\.(zip|7z|rar|tgz|tar(\.(gz|bz2|xz))?)$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return name.contains(suffix);
}

bool isCodeName(const QString &name)
{
    static const QRegularExpression suffix(
        uR"(\.(py|ipynb|[cm]?js|c|cc|cpp|cxx|java|jar|jokenpo|sh|exe)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(suffix);
}

bool isClutterName(const QString &name)
{
    // A dot and a space is no hidden file: it is how Moodle shows a student with only one name.
    static const QRegularExpression clutter(
        uR"(^(\.\S.*|__MACOSX|__pycache__|node_modules|venv|site-packages|CMakeFiles|)"
        uR"(Thumbs\.db|desktop\.ini)$)"_s);
    return name.contains(clutter);
}

QString stemOf(const QString &name)
{
    static const QRegularExpression suffix(uR"((?<=[^/])(\.tar)?\.\w+$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return QString(name).remove(suffix);
}

QString shortList(QStringList names)
{
    constexpr qsizetype maxNamed = 6;
    if (names.size() > maxNamed)
        names = names.first(maxNamed) << u"…"_s;
    return names.join(", "_L1);
}

} // namespace jokenpo
