#include "ui/window/desktop_app.h"

#include "platform/system.h"
#include "ui/arena/arena_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/screen_reader_actions.h"

#include <QApplication>
#include <QFontDatabase>
#include <QQmlExtensionPlugin>
#include <QTextStream>
#include <QThreadPool>

Q_IMPORT_QML_PLUGIN(JokenpoPlugin)

using namespace Qt::StringLiterals;

namespace jokenpo {

DesktopApp::DesktopApp(const StartupOptions &options, const QString &settingsPath,
                       const QString &historyPath)
    : m_store(settingsPath)
    , m_model(m_store, historyPath, options.seed)
{
    // The fonts and the QML are the slowest things to load, so they load side by side.
    QThreadPool::globalInstance()->start([] { QFontDatabase::families(); });
    m_qmlEngine = ArenaView::sharedEngine();

    Preferences &preferences = m_model.preferences;
    if (options.language)
        preferences.overrideLanguage(*options.language);
    connect(&preferences, &Preferences::languageChanged, this, &DesktopApp::applyLanguage);
    connect(&preferences, &Preferences::themeChanged, this, &DesktopApp::applyTheme);
    connect(&preferences, &Preferences::skinToneChanged, this, &DesktopApp::applyTheme);
    connect(&m_systemScheme, &SystemScheme::changed, this, &DesktopApp::applyTheme);
    applyLanguage();
    applyTheme();

    QApplication::setWindowIcon(QIcon(u":/icons/jokenpo-128.png"_s));
    QApplication::setDesktopFileName(u"org.jokenpo.Jokenpo"_s);
    clickButtonsForScreenReaders();
    m_window = std::make_unique<MainWindow>(m_model);
    if (!options.files.isEmpty())
        QTimer::singleShot(0, m_window.get(),
                           [this, files = options.files] { m_window->openFiles(files); });
}

bool DesktopApp::openRoomAndPrintUrl(const Endpoint &endpoint)
{
    const Result<QString> url = m_window->openRoom(endpoint);
    if (!url) {
        printForWindowProgram(url.error().message + u'\n', true);
        return false;
    }
    QTextStream(stdout) << *url << Qt::endl;
    return true;
}

void DesktopApp::applyLanguage()
{
    m_translator.install(m_model.preferences.language());
}

void DesktopApp::applyTheme()
{
    const ThemeChoice choice = m_model.preferences.theme();
    Theme::instance().setDark(choice == ThemeChoice::System ? m_systemScheme.isDark()
                                                            : choice == ThemeChoice::Dark);
    Theme::instance().setSkinTones(
        {m_model.preferences.skinTone(Seat::One), m_model.preferences.skinTone(Seat::Two)});
}

} // namespace jokenpo
