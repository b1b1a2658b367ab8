#pragma once

#include "analysis/examples.h"
#include "model/mind/forecast_model.h"
#include "model/play/play_session.h"

#include <QJsonObject>

namespace jokenpo {

/// One phone's bet against its own Mind Reader, played as a bet in the window is.
class PhoneBet
{
    Q_DECLARE_TR_FUNCTIONS(PhoneBet)

public:
    /// Goes on from the rounds of `played`.
    explicit PhoneBet(const Match &played);

    /// Does nothing if the bet is over, or the move is not in its variant.
    void play(Move move);
    [[nodiscard]] const Match &match() const { return m_session.match(); }

    /// All that the phone shows, in the current language. Of the coming round it has only the code
    /// of the seal. resources/room/state.js gives the fields.
    [[nodiscard]] QJsonObject toJson() const;

private:
    void present();
    [[nodiscard]] QJsonObject lastCard() const;
    [[nodiscard]] QJsonObject ending() const;

    PlaySession m_session;
    Presenter m_presenter;
    ForecastModel m_mind{m_presenter};
    std::optional<Giveaway> m_giveaway;
};

/// The name of a mood in the phone's page and its pictures, in the enum's order.
inline constexpr std::array moodIds{"calm",      "thinking", "happy",   "smug",
                                    "surprised", "sad",      "thrilled"};

} // namespace jokenpo
