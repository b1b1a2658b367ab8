#pragma once

#include <QFrame>

class QLabel;

namespace jokenpo {

class ForecastModel;

/// The reaction matrix at the size of the window, for a projector. It takes the arena's place, so
/// it also says how each round went.
class MatrixLesson : public QFrame
{
    Q_OBJECT

public:
    explicit MatrixLesson(const ForecastModel &mind, QWidget *parent = nullptr);

signals:
    void closed();

private:
    void refresh();

    const ForecastModel &m_mind;
    QLabel *m_news;
    QLabel *m_score;
};

} // namespace jokenpo
