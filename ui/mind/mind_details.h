#pragma once

#include <QWidget>

namespace jokenpo {

class ForecastModel;

/// What "Show me more" adds to the bot's mind: how its guesses have fared, its forecast of each
/// round, and its other reasons.
class MindDetails : public QWidget
{
    Q_OBJECT

public:
    explicit MindDetails(const ForecastModel &mind, QWidget *parent = nullptr);
};

} // namespace jokenpo
