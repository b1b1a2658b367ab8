#pragma once

#include "challenges/challenge.h"

#include <QDate>
#include <QTimer>
#include <QWidget>

class QHBoxLayout;

namespace jokenpo {

class ChallengeCard;
class ChallengeProgress;
class MatchController;

/// The daily mystery over the three chapters.
class ChallengeMap : public QWidget
{
    Q_OBJECT

public:
    /// `play` makes the offer to move the stars of "You" to a name.
    ChallengeMap(ChallengeProgress &progress, MatchController &play, QWidget *parent = nullptr);

    /// Gives the focus to the challenge that is to be played next.
    void focusNext();

signals:
    void chosen(jokenpo::ChallengeId id);
    void workshopRequested();
    void dayChosen(QDate day);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    static QHBoxLayout *makeChapterHeading(int chapter);
    QLayout *makeCards(int chapter);
    QWidget *makeErrorNotice();
    void addPlayer(QHBoxLayout *heading);
    void addRetiredStars(QHBoxLayout *heading);
    void addWorkshop(QHBoxLayout *heading) const;

    ChallengeProgress &m_progress;
    QList<ChallengeCard *> m_cards;
    QTimer m_dateCheck;
};

} // namespace jokenpo
