#pragma once

#include "model/history/review.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace jokenpo {

class ChoiceBox;

/// A stored match in the arena, with a slider over its rounds and a bot's mind beside it.
class ReplayView : public QWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    ReplayView(const Preferences &preferences, QWidget *parent);
    ~ReplayView() override;

    void open(StoredMatch stored);

    /// Goes to the first of the rounds in which the player was easiest to read.
    void startReview() { m_review.start(); }

signals:
    void closed();

private:
    QLayout *makeHeader();
    QWidget *makeReviewBar();
    QWidget *makeControls();
    void refresh();

    Replay m_replay;
    Review m_review;
    std::vector<const BotInfo *> m_forecasters; ///< The first is null, for the bot that played.
    QLabel *m_title;
    ChoiceBox *m_asked;
    QSlider *m_slider;
    QWidget *m_arena;
    QWidget *m_mind;
};

} // namespace jokenpo
