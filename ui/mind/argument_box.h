#pragma once

#include <QFrame>

class QLabel;

namespace jokenpo {

class ExampleChart;
class ForecastModel;

/// The one reason that weighs most for the bot's guess, with the hands that it goes by.
class ArgumentBox : public QFrame
{
    Q_OBJECT

public:
    explicit ArgumentBox(const ForecastModel &mind, QWidget *parent = nullptr);

private:
    void refresh();

    const ForecastModel &m_mind;
    QLabel *m_claim;
    ExampleChart *m_hands;
    QLabel *m_support;
};

} // namespace jokenpo
