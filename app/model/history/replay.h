#pragma once

#include "history/stored_match.h"
#include "model/mind/forecast_model.h"

namespace jokenpo {

/// Shows a stored match at any round, with the mind of a bot that has seen the rounds before it.
class Replay : public QObject
{
    Q_OBJECT

public:
    explicit Replay(const Preferences &preferences, QObject *parent = nullptr);

    void open(StoredMatch stored);

    /// A position is a round's number. In a finished match one more shows the result.
    void seek(int position);
    [[nodiscard]] int position() const { return m_position; }
    [[nodiscard]] int lastPosition() const;

    [[nodiscard]] const StoredMatch &stored() const { return m_stored; }
    [[nodiscard]] const Presenter &presenter() const { return m_presenter; }
    ForecastModel &mind() { return m_mind; }

signals:
    void moved();

private:
    void rewind();
    void present();

    const Preferences &m_preferences;
    StoredMatch m_stored;
    Presenter m_presenter;
    ForecastModel m_mind;
    QTimer m_whenIdle;
    int m_position = 1;
};

} // namespace jokenpo
