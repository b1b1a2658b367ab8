#pragma once

#include "analysis/examples.h"
#include "core/bet.h"

#include <QCoreApplication>

namespace jokenpo {

/// A bet in words, in the current language. The bot speaks in the first person.
class BetText
{
    Q_DECLARE_TR_FUNCTIONS(BetText)

public:
    BetText(const Match &match, Seat person)
        : m_variant(match.rules().variant)
        , m_person(person)
        , m_score(BetScore::of(match, person))
    {
    }

    [[nodiscard]] const BetScore &score() const { return m_score; }

    /// "The bet".
    static QString name();
    /// "I bet I can guess 13 of your next 30 throws", and what luck would give.
    static QString offer(Variant variant);
    static QString luck(Variant variant);

    /// "Guessed 9 of 16".
    static QString count(int guessed, int throws);
    /// What is still to play for, such as "4 more and I win".
    [[nodiscard]] QString stake() const;
    /// Who has won the bet. Empty until somebody has.
    [[nodiscard]] QString verdict() const;
    /// A shout for the throw that decided the bet, and why it did.
    [[nodiscard]] QString decision() const;
    [[nodiscard]] QString cause() const;
    /// Names the throw that decided the bet.
    [[nodiscard]] QString settled() const;

    /// "I guessed 16 of 30", and how often that happens against dice.
    [[nodiscard]] QString result() const;
    [[nodiscard]] QString odds() const;
    /// Compares the bet with the lowest count of the person's earlier bets.
    [[nodiscard]] QString record(int best) const;
    /// For a person with no earlier bet.
    [[nodiscard]] QString firstRecord() const;

    /// "What gave you away", and whether that is more than luck.
    static QString titleOf(const Giveaway &giveaway);
    static QString certaintyOf(const Giveaway &giveaway);
    /// "Throws 4–6".
    static QString throwsOf(const Example &example);

private:
    Variant m_variant;
    Seat m_person;
    BetScore m_score;
};

} // namespace jokenpo
