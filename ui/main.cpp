#include "platform/system.h"
#include "ui/window/desktop_app.h"

#ifdef JOKENPO_HAS_SOUND
#include "ui/sound/speaker.h"
#endif

#include <QApplication>

int main(int argc, char **argv)
{
    using namespace jokenpo;
    QApplication::setApplicationName(QStringLiteral("jokenpo"));
    QApplication::setApplicationVersion(QStringLiteral(JOKENPO_VERSION));

    const auto request = readCommandLine(argc, argv);
    if (const auto *status = std::get_if<ExitStatus>(&request))
        return status->code;

    const QApplication application(argc, argv);
    const StartupOptions &options = *std::get_if<StartupOptions>(&request);
    DesktopApp app(options);
    if (options.room && !app.openRoomAndPrintUrl(*options.room))
        return 1;
    // Leaving through exec() ends every bot.
    const InterruptWatcher interrupts;
    QObject::connect(&interrupts, &InterruptWatcher::interrupted, &application, [&] {
        app.window().close();
        app.model().saveAll(); // A question or an open dialog may have kept the window from it.
        QApplication::exit();
    });
#ifdef JOKENPO_HAS_SOUND
    const Speaker speaker;
    QObject::connect(&app.model().sounds, &SoundCues::due, &speaker, &Speaker::play);
    if (!app.model().preferences.isMuted())
        QTimer::singleShot(std::chrono::milliseconds(300), &speaker, &Speaker::prepare);
#endif

    app.window().show();
    return QApplication::exec();
}
