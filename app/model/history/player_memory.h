#pragma once

#include "model/history/match_saver.h"
#include "model/history/player_records.h"
#include "model/play/presenter.h"

namespace jokenpo {

/// What the bot in the match on the screen remembers of the person who plays it.
class PlayerMemory : public QObject
{
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Unavailable, ///< No person plays a bot that can remember, or the seed was chosen.
        Off,         ///< The bot remembers only those who ask it to.
        OnForNow,    ///< It was asked to, for this match and its rematches.
        On,
    };

    /// Unless `isAllowed`, no bot is given any memory.
    PlayerMemory(PlaySession &session, const Presenter &presenter, MatchSaver &saver,
                 PlayerRecords &people, bool isAllowed, QObject *parent = nullptr);

    [[nodiscard]] State state() const;

    /// The rounds of earlier matches that the bot holds.
    [[nodiscard]] int earlierRounds() const;

    /// Those, and the rounds of this match that have been shown since it last forgot.
    [[nodiscard]] int rounds() const;

    /// False in an assisted match, whose rounds no later match will know.
    [[nodiscard]] bool keepsThisMatch() const { return !m_presenter.isAssisted(); }

    /// From the coming round the bot starts from nothing, no round so far is ever remembered again,
    /// and the person's opt-in ends. No match is deleted.
    void forget();
    /// True from forget() until another match has been played in, or another person sits down.
    [[nodiscard]] bool canUndoForgetting() const;
    /// Brings back all that was forgotten in that time.
    void undoForgetting();

    /// The person opts in, and the history keeps that. It takes effect in this match.
    void rememberAlways();

    /// The same for this match and its rematches only.
    void rememberForNow();
    /// Like rememberForNow(), but this match, which has no round yet, starts from just these
    /// rounds. The person has asked for that, so it holds under a chosen seed too.
    void startFrom(const PastMatches &watched);

    /// Call when the session has started a new match. If `isRematch`, and the same person meets
    /// the same bot, rememberForNow() still holds.
    void beginMatch(bool isRematch);

    /// Call when the session has resumed this match.
    void resumeMatch(const MatchInfo &info);

    /// Call when the person's name has changed, or the matches that go with it. Once a round has
    /// been played the bot keeps the memory that it has.
    void reloadIfUnplayed();

    /// Call when the person has said that the earlier matches were not theirs.
    void reloadUnlessOver();

signals:
    void changed();
    /// Follows forget() and undoForgetting().
    void forgettingChanged();

private:
    struct Forgetting
    {
        PlayerRecords::Forgotten forgotten;
        ForgottenRounds markOfMatch; ///< As it was, in the match that was on the screen.
        QString askedForNow;
    };

    /// Null unless one person plays a bot that can remember.
    [[nodiscard]] const BotInfo *rememberingBot() const;
    [[nodiscard]] QString personId() const;
    void reload();
    MemoryChange memoryFrom(int firstRound);
    void recall();

    PlaySession &m_session;
    const Presenter &m_presenter;
    MatchSaver &m_saver;
    PlayerRecords &m_people;
    QTimer m_retry;                      ///< For a history that was busy when the match began.
    std::vector<Forgetting> m_undoable;  ///< The earliest first.
    bool m_hasBegunAnotherMatch = false; ///< Since the last of those.
    PastMatches m_watched;               ///< What startFrom() gave, while it holds.
    bool m_isAllowed;
    bool m_isOptedIn = false;
    QString m_askedForNow; ///< The id of the person who did, if anybody has.
};

} // namespace jokenpo
