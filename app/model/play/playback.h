#pragma once

#include "model/play/presenter.h"

namespace jokenpo {

/// Presents a match that has already been played, up to any round.
class Playback
{
public:
    struct Recording
    {
        MatchConfig config;
        std::vector<Round> rounds;
        PerSeat<std::optional<Fault>> faults;
        bool isAssisted = false;
    };

    /// Shows it before its first round.
    void open(Recording recording);
    void rewind();

    /// Shows its first `count` rounds, and with `showsResult` its end after them.
    void showRounds(int count, bool showsResult);

    /// The last `count` that was asked for. The presenter may still be opening that round.
    [[nodiscard]] int position() const { return m_position; }
    [[nodiscard]] int roundCount() const { return static_cast<int>(m_recording.rounds.size()); }
    [[nodiscard]] bool showsResult() const { return m_showsResult; }

    Presenter presenter;

private:
    Recording m_recording;
    int m_position = 0;
    bool m_showsResult = false;
};

} // namespace jokenpo
