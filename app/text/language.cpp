#include "text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace jokenpo {

std::optional<Language> languageFromTag(const QString &tag)
{
    const QString code = tag.toLower().replace(u'-', u'_').section(u'_', 0, 0);
    if (code == "en"_L1)
        return Language::English;
    if (code == "pt"_L1)
        return Language::Portuguese;
    return std::nullopt;
}

Language preferredLanguage(const QStringList &tags)
{
    for (const QString &tag : tags) {
        if (const auto language = languageFromTag(tag))
            return *language;
    }
    return Language::English;
}

Language systemLanguage()
{
    return preferredLanguage(QLocale::system().uiLanguages());
}

void Translator::install(Language language)
{
    const QString tag = language == Language::Portuguese ? u"pt_BR"_s : u"en"_s;
    QLocale::setDefault(QLocale(tag));

    QCoreApplication::removeTranslator(&m_qt);
    QCoreApplication::removeTranslator(&m_game);
    if (m_qt.load("qtbase_"_L1 + tag, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_game.load(":/i18n/jokenpo_"_L1 + tag))
        QCoreApplication::installTranslator(&m_game);
}

} // namespace jokenpo
