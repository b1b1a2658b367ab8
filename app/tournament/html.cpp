#include "tournament/html.h"

#include "external/bot_files.h"

#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr QStringView pageOutline = uR"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta name="generator" content="Jokenpo">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%2</title>
<style>
%3</style>
</head>
<body>
%4
</body>
</html>
)";

} // namespace

Html::Html(const QString &text)
{
    static const QRegularExpression controls(
        uR"([^\P{Cc}\n\t]|[\x{202A}-\x{202E}\x{2066}-\x{2069}])"_s);
    // Converting to UTF-8 and back replaces unpaired surrogates, which QRegularExpression rejects.
    m_markup = QString::fromUtf8(text.toUtf8()).remove(controls).toHtmlEscaped();
}

Html::Html(const char *tag, std::initializer_list<Html> children)
{
    const QString opening = QString::fromLatin1(tag);
    m_markup = u'<' + opening + u'>';
    for (const Html &child : children)
        *this += child;
    m_markup += "</"_L1 + opening.section(u' ', 0, 0) + u'>';
}

Html Html::sized(const char *tag, double share, std::initializer_list<Html> children)
{
    const QByteArray opening =
        QByteArray(tag) + " style=\"--share:" + QByteArray::number(share, 'f', 3) + '"';
    return {opening.constData(), children};
}

Html &Html::operator+=(const Html &more)
{
    m_markup += more.m_markup;
    return *this;
}

QByteArray Html::toPage(const QString &title) const
{
    const QString language = QLocale().language() == QLocale::Portuguese ? u"pt-BR"_s : u"en"_s;
    return pageOutline
        .arg(language, Html(title).m_markup, sourceTextOf(u":/report.css"_s), m_markup)
        .toUtf8();
}

} // namespace jokenpo
