#pragma once

#include "core/seat.h"
#include "text/language.h"
#include "tournament/grading/rubric.h"

#include <QObject>

namespace jokenpo {

class SettingsStore;

enum class LanguageChoice : std::uint8_t { System, English, Portuguese };
enum class ThemeChoice : std::uint8_t { System, Light, Dark };
enum class MindTiming : std::uint8_t { AfterThrow, BeforeThrow };

/// Skin tones are numbered from 0, the lightest.
inline constexpr int skinToneCount = 6;
inline constexpr int defaultSkinTone = 1;

/// The choices that are not about a match. Each is stored as soon as it is made.
class Preferences : public QObject
{
    Q_OBJECT

public:
    explicit Preferences(SettingsStore &store, QObject *parent = nullptr);

    [[nodiscard]] Language language() const;
    [[nodiscard]] LanguageChoice languageChoice() const { return m_language; }
    void setLanguageChoice(LanguageChoice choice);

    /// Uses `language` until another is chosen, without storing it.
    void overrideLanguage(Language language);

    [[nodiscard]] ThemeChoice theme() const;
    void setTheme(ThemeChoice choice);

    [[nodiscard]] bool reducedMotion() const;
    void setReducedMotion(bool reduced);

    [[nodiscard]] bool isMuted() const;
    void setMuted(bool muted);

    [[nodiscard]] MindTiming mindTiming() const;
    void setMindTiming(MindTiming timing);

    /// Whether the panel beside the arena shows all that the bot has on its mind.
    [[nodiscard]] bool showsMore() const;
    void setShowsMore(bool shows);

    /// The skin tone of the person in a seat.
    [[nodiscard]] int skinTone(Seat seat) const;
    void setSkinTone(Seat seat, int tone);

    /// Whether every challenge can be played, whatever the player's stars.
    [[nodiscard]] bool opensAllChallenges() const;
    void setOpensAllChallenges(bool opens);

    /// What the next tournament is graded by, and the kit announces.
    [[nodiscard]] Rubric rubric() const;
    void setRubric(const Rubric &rubric);

    [[nodiscard]] QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray &geometry);

signals:
    void languageChanged();
    void themeChanged();
    void reducedMotionChanged();
    void mutedChanged();
    void mindTimingChanged();
    void showsMoreChanged();
    void skinToneChanged();
    void opensAllChallengesChanged();

private:
    SettingsStore &m_store;
    LanguageChoice m_language; ///< It differs from the stored one after overrideLanguage().
};

} // namespace jokenpo
