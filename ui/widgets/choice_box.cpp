#include "ui/widgets/choice_box.h"

#include "ui/widgets/described_item_delegate.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/screen_reader_actions.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace jokenpo {

ChoiceBox::ChoiceBox(const QString &objectName, QWidget *parent)
    : QComboBox(parent)
{
    setObjectName(objectName);
    setSizeAdjustPolicy(AdjustToContents);
    setItemDelegate(new DescribedItemDelegate(this));
}

void ChoiceBox::setLabels(const QStringList &labels, const QStringList &descriptions)
{
    // Items are renamed in place: a screen reader would keep stale ones after clear().
    if (currentIndex() >= labels.size())
        setCurrentIndex(0);
    while (count() > labels.size())
        removeItem(count() - 1);
    addItems(labels.mid(count()));
    for (int index = 0; index < count(); ++index) {
        setItemText(index, labels[index]);
        setItemData(index, descriptions.value(index), Qt::AccessibleDescriptionRole);
    }
}

void ChoiceBox::setPurpose(const QString &purpose)
{
    // On Linux, Qt gives the current choice in place of the name.
    setAccessibleName(purpose);
    setAccessibleDescription(purpose);
}

void ChoiceBox::showPopup()
{
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + heightOfLines(0.7));
    clickCellsForScreenReaders(view());
    view()->installEventFilter(this);
    QComboBox::showPopup();
}

/// Qt 6.4 closes the list on Escape but lets the key go on to the window's shortcut, which would
/// leave the page too.
bool ChoiceBox::eventFilter(QObject *watched, QEvent *event)
{
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (watched != view() || !isKey
        || !static_cast<QKeyEvent *>(event)->matches(QKeySequence::Cancel))
        return QComboBox::eventFilter(watched, event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        hidePopup();
    return true;
}

} // namespace jokenpo
