#include "text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

thread_local std::optional<Language> scopedLanguage;

QString tagOf(Language language)
{
    return language == Language::Portuguese ? u"pt_BR"_s : u"en"_s;
}

template <Language language>
const QTranslator &gameTexts()
{
    static QTranslator texts;
    [[maybe_unused]] static const bool isLoaded =
        texts.load(":/i18n/jokenpo_"_L1 + tagOf(language));
    return texts;
}

class GameTranslator : public QTranslator
{
public:
    explicit GameTranslator(Language language)
        : m_language(language)
    {
    }

    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char *context, const char *source, const char *comment,
                      int count) const override
    {
        const bool isEnglish = scopedLanguage.value_or(m_language) == Language::English;
        return (isEnglish ? gameTexts<Language::English>() : gameTexts<Language::Portuguese>())
            .translate(context, source, comment, count);
    }

private:
    Language m_language;
};

} // namespace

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

ScopedLanguage::ScopedLanguage(Language language)
    : m_outer(std::exchange(scopedLanguage, language))
{
}

ScopedLanguage::~ScopedLanguage()
{
    scopedLanguage = m_outer;
}

void Translator::install(Language language)
{
    const QString tag = tagOf(language);
    QLocale::setDefault(QLocale(tag));

    QCoreApplication::removeTranslator(&m_qt);
    QCoreApplication::removeTranslator(m_game.get());
    if (m_qt.load("qtbase_"_L1 + tag, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    m_game = std::make_unique<GameTranslator>(language);
    QCoreApplication::installTranslator(m_game.get());
}

} // namespace jokenpo
