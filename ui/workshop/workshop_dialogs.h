#pragma once

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace jokenpo {

/// The workshop's questions. As with Dialogs, none runs an event loop, and a callback comes only if
/// the user goes ahead.
class WorkshopDialogs
{
    Q_DECLARE_TR_FUNCTIONS(WorkshopDialogs)

public:
    using PathUser = std::function<void(const QString &)>;

    static void openTable(QWidget *parent, const QString &folder, const PathUser &open);

    /// The path has the suffix, and the user has agreed to replace whatever is there.
    static void saveTable(QWidget *parent, const QString &suggestedPath, const PathUser &save);

    static void askToSave(QWidget *parent, const QString &botName,
                          const std::function<void()> &save, const std::function<void()> &discard);
};

} // namespace jokenpo
