#include "model/settings/preferences.h"

#include "model/result.h"
#include "model/settings/settings_store.h"

namespace jokenpo {
namespace {

constexpr ChoiceSetting<LanguageChoice, 3> languageSetting{
    "view/language", {"system", "en", "pt_BR"}, LanguageChoice::System};
constexpr ChoiceSetting<ThemeChoice, 3> themeSetting{
    "view/theme", {"system", "light", "dark"}, ThemeChoice::System};
constexpr ChoiceSetting<MindTiming, 2> mindTimingSetting{
    "view/mind", {"after", "before"}, MindTiming::AfterThrow};
constexpr PerSeat<NumberSetting> skinToneSettings{
    NumberSetting{"seat1/skinTone", 0, skinToneCount - 1, defaultSkinTone},
    NumberSetting{"seat2/skinTone", 0, skinToneCount - 1, defaultSkinTone}};
constexpr auto reducedMotionKey = "view/reducedMotion";
constexpr auto showsMoreKey = "view/showMore";
constexpr auto mutedKey = "sound/muted";
constexpr auto openAllKey = "challenges/openAll";
constexpr auto rubricKey = "tournament/rubric";
constexpr auto geometryKey = "view/geometry";

} // namespace

Preferences::Preferences(SettingsStore &store, QObject *parent)
    : QObject(parent)
    , m_store(store)
    , m_language(store.read(languageSetting))
{
}

Language Preferences::language() const
{
    if (m_language == LanguageChoice::System)
        return systemLanguage();
    return m_language == LanguageChoice::Portuguese ? Language::Portuguese : Language::English;
}

void Preferences::setLanguageChoice(LanguageChoice choice)
{
    m_store.write(languageSetting, choice);
    if (m_language == choice)
        return;
    m_language = choice;
    emit languageChanged();
}

void Preferences::overrideLanguage(Language language)
{
    m_language =
        language == Language::Portuguese ? LanguageChoice::Portuguese : LanguageChoice::English;
    emit languageChanged();
}

ThemeChoice Preferences::theme() const
{
    return m_store.read(themeSetting);
}

void Preferences::setTheme(ThemeChoice choice)
{
    m_store.write(themeSetting, choice);
    emit themeChanged();
}

bool Preferences::reducedMotion() const
{
    return m_store.flag(reducedMotionKey);
}

void Preferences::setReducedMotion(bool reduced)
{
    m_store.write(reducedMotionKey, reduced);
    emit reducedMotionChanged();
}

bool Preferences::isMuted() const
{
    return m_store.flag(mutedKey);
}

void Preferences::setMuted(bool muted)
{
    m_store.write(mutedKey, muted);
    emit mutedChanged();
}

MindTiming Preferences::mindTiming() const
{
    return m_store.read(mindTimingSetting);
}

void Preferences::setMindTiming(MindTiming timing)
{
    m_store.write(mindTimingSetting, timing);
    emit mindTimingChanged();
}

bool Preferences::showsMore() const
{
    return m_store.flag(showsMoreKey);
}

void Preferences::setShowsMore(bool shows)
{
    m_store.write(showsMoreKey, shows);
    emit showsMoreChanged();
}

int Preferences::skinTone(Seat seat) const
{
    return m_store.read(skinToneSettings[seat]);
}

void Preferences::setSkinTone(Seat seat, int tone)
{
    m_store.write(skinToneSettings[seat].key, tone);
    emit skinToneChanged();
}

bool Preferences::opensAllChallenges() const
{
    return m_store.flag(openAllKey);
}

void Preferences::setOpensAllChallenges(bool opens)
{
    m_store.write(openAllKey, opens);
    emit opensAllChallengesChanged();
}

Rubric Preferences::rubric() const
{
    const Result<Rubric> stored =
        attempt([this] { return Rubric::fromText(m_store.text(rubricKey)); });
    return stored ? *stored : Rubric::standard();
}

void Preferences::setRubric(const Rubric &rubric)
{
    m_store.write(rubricKey, rubric.toText());
}

QByteArray Preferences::windowGeometry() const
{
    return m_store.bytes(geometryKey);
}

void Preferences::setWindowGeometry(const QByteArray &geometry)
{
    m_store.write(geometryKey, geometry);
}

} // namespace jokenpo
