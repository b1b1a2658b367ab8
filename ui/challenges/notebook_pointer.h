#pragma once

#include <QFrame>

class QLabel;

namespace jokenpo {

class ExpectedHands;
struct NotebookPage;

/// The move to which the notebook's row in use points: as a hand, in words and as a probability.
class NotebookPointer : public QFrame
{
    Q_OBJECT

public:
    explicit NotebookPointer(QWidget *parent = nullptr);

    void display(const NotebookPage &sheet);

private:
    ExpectedHands *m_hands;
    QLabel *m_reading;
    QLabel *m_formula;
};

} // namespace jokenpo
