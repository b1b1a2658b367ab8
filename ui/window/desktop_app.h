#pragma once

#include "model/app_model.h"
#include "model/settings/settings_store.h"
#include "ui/theme/system_scheme.h"
#include "ui/window/main_window.h"
#include "ui/window/startup_options.h"

class QQmlEngine;

namespace jokenpo {

/// The whole game: the model, the window, and the language and theme that they are shown in.
/// It needs a QApplication.
class DesktopApp : public QObject
{
    Q_OBJECT

public:
    explicit DesktopApp(const StartupOptions &options,
                        const QString &settingsPath = SettingsStore::defaultPath(),
                        const QString &historyPath = HistoryStore::defaultPath());

    AppModel &model() { return m_model; }
    MainWindow &window() { return *m_window; }

    /// If the room cannot open, it prints why and returns false.
    bool openRoomAndPrintUrl(const Endpoint &endpoint);

private:
    void applyLanguage();
    void applyTheme();

    SettingsStore m_store;
    AppModel m_model;
    Translator m_translator;
    SystemScheme m_systemScheme;
    std::shared_ptr<QQmlEngine> m_qmlEngine;
    std::unique_ptr<MainWindow> m_window; ///< Last, so that it is destroyed before its model.
};

} // namespace jokenpo
