#include "model/play/playback.h"

namespace jokenpo {

void Playback::open(Recording recording)
{
    m_recording = std::move(recording);
    rewind();
}

void Playback::rewind()
{
    m_position = 0;
    m_showsResult = false;
    presenter.begin(m_recording.config, m_recording.isAssisted);
}

void Playback::showRounds(int count, bool showsResult)
{
    // The presenter only goes forward.
    if (count < presenter.shown().roundCount() || presenter.phase() == Presenter::Phase::Finished)
        rewind();
    m_position = count;
    m_showsResult = showsResult;
    presenter.present(std::span(m_recording.rounds).first(count), showsResult, m_recording.faults);
}

} // namespace jokenpo
