#include "ui/sound/speaker.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

bool hasAudioDevice()
{
    // Silence Qt's warning about a missing sound server: the game works without one.
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    const bool found = !QMediaDevices::audioOutputs().isEmpty();
    qInstallMessageHandler(usual);
    return found;
}

} // namespace

void Speaker::prepare()
{
    // Without a device QSoundEffect warns, and never stops playing.
    if (m_effects[Sound::Throw] || !hasAudioDevice())
        return;
    constexpr std::array names{"throw",  "lock",    "win",    "loss",  "tie",
                               "streak", "victory", "defeat", "miss",  "gotcha",
                               "read1",  "read2",   "read3",  "read4", "read5"};
    for (std::size_t index = 0; index < names.size(); ++index) {
        auto *effect = new QSoundEffect(this);
        effect->setSource(QUrl(u"qrc:/sounds/%1.wav"_s.arg(QLatin1StringView(names.at(index)))));
        m_effects.values.at(index) = effect;
    }
}

void Speaker::play(Sound sound)
{
    prepare();
    if (!m_effects[sound])
        return;
    // A new sound interrupts the previous one, just as a new throw interrupts the animation. Play
    // goes on after the throw that decides a bet, so its fanfare is left to finish.
    for (QSoundEffect *effect : m_effects.values) {
        const bool isFanfare =
            effect == m_effects[Sound::Victory] || effect == m_effects[Sound::Gotcha];
        if (!isFanfare || sound == Sound::Victory || sound == Sound::Defeat)
            effect->stop();
    }
    m_effects[sound]->play();
}

} // namespace jokenpo
