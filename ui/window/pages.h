#pragma once

#include <QKeySequence>

#include <span>

class QWidget;

namespace jokenpo {

class AppModel;
class MainWindow;

/// A page of the window. It gets a tab and an entry in the View menu, and is made when it is first
/// shown, which keeps start-up quick.
struct PageInfo
{
    const QMetaObject *type;
    const char *title; ///< Untranslated, with an & before the menu's key.
    QKeyCombination shortcut;
    QWidget *(*create)(AppModel &model, MainWindow &window, QWidget *parent);

    [[nodiscard]] QString menuText() const;
    [[nodiscard]] QString tabText() const { return menuText().remove(u'&'); }
};

/// In the order of the tabs. A page's invokable focusControls(), if it has one, is called when it
/// is shown.
std::span<const PageInfo> allPages();

} // namespace jokenpo
