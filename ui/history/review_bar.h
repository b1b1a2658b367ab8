#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace jokenpo {

class Replay;
class Review;

/// Steps a replay through the stops of its review. It is hidden while there is no review.
class ReviewBar : public QFrame
{
    Q_OBJECT

public:
    ReviewBar(const Review &review, Replay &replay, QWidget *parent = nullptr);

private:
    void refresh();

    const Review &m_review;
    QPushButton *m_previous;
    QLabel *m_caption;
    QPushButton *m_next;
};

} // namespace jokenpo
