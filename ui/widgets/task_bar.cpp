#include "ui/widgets/task_bar.h"

#include "model/task.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {

TaskBar::TaskBar(Task &task, const QString &objectName, QWidget *parent)
    : QFrame(parent)
{
    setObjectName(objectName);
    setStyleRole(this, "notice");
    QLabel *title = makeLabel();
    auto *bar = new QProgressBar;
    bar->setRange(0, Task::maxProgress);
    bar->setTextVisible(false);
    QPushButton *cancel = makeButton(objectName + "Cancel"_L1, "small");

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(gutter, 5, 8, 5);
    row->setSpacing(gutter);
    addItems(row, {title, {bar, 1}, cancel});
    hide();

    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(250));
    connect(&m_delay, &QTimer::timeout, this, [this, title] {
        show();
        announce(this, title->text());
    });
    const auto refresh = [this, &task, title, bar] {
        title->setText(task.title());
        bar->setAccessibleName(task.title());
        bar->setValue(0);
        if (task.isRunning()) {
            m_delay.start();
        } else {
            m_delay.stop();
            hide();
        }
    };
    refresh();
    connect(&task, &Task::runningChanged, this, refresh);
    connect(&task, &Task::progressed, bar, &QProgressBar::setValue);
    connect(cancel, &QPushButton::clicked, &task, &Task::cancel);
    keepTranslated(this, [cancel] { cancel->setText(tr("Cancel")); });
}

} // namespace jokenpo
