#pragma once

#include <QFrame>
#include <QTimer>

namespace jokenpo {

class Task;

/// A Task's title and progress, with a button that cancels it. It appears only once the task has
/// run long enough to be noticed.
class TaskBar : public QFrame
{
    Q_OBJECT

public:
    /// The button's object name is `objectName` followed by "Cancel".
    TaskBar(Task &task, const QString &objectName, QWidget *parent = nullptr);

private:
    QTimer m_delay;
};

} // namespace jokenpo
