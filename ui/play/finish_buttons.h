#pragma once

#include <QWidget>

class QPushButton;

namespace jokenpo {

class MatchController;

/// What can be done once a match is over. It shows itself only then.
class FinishButtons : public QWidget
{
    Q_OBJECT

public:
    explicit FinishButtons(MatchController &match, QWidget *parent = nullptr);

signals:
    void reviewRequested();
    void tellsRequested();

private:
    void refresh();

    MatchController &m_match;
    QPushButton *m_rematch;
    QPushButton *m_nextLevel;
    QPushButton *m_review;
    QPushButton *m_tells;
};

} // namespace jokenpo
