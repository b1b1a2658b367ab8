#pragma once

#include <QStringList>
#include <QTranslator>

#include <cstdint>
#include <memory>
#include <optional>

namespace jokenpo {

enum class Language : std::uint8_t { English, Portuguese };

/// Parses a tag such as "en", "pt_BR" or "pt-AO". Every variety of Portuguese gets the Brazilian
/// translation.
std::optional<Language> languageFromTag(const QString &tag);

/// The first of the user's preferred languages that the game supports, or else English.
Language preferredLanguage(const QStringList &tags);

Language systemLanguage();

/// While it lives, the game's own text on this thread is in another language than the one that a
/// Translator has installed. Qt's text and number formats stay as they are. Emit no signal that
/// reaches the window meanwhile, or its labels would take that language too.
class ScopedLanguage
{
public:
    explicit ScopedLanguage(Language language);
    ~ScopedLanguage();
    Q_DISABLE_COPY_MOVE(ScopedLanguage)

private:
    std::optional<Language> m_outer;
};

/// Sets the language of the game's text, Qt's own text and number formats. The translations stay
/// installed until this object is destroyed.
class Translator
{
public:
    void install(Language language);

private:
    std::unique_ptr<QTranslator> m_game;
    QTranslator m_qt;
};

} // namespace jokenpo
