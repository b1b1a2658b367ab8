#include "ui/widgets/choice_box.h"

#include "ui/widgets/described_item_delegate.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/screen_reader_actions.h"

#include <QAbstractItemView>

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
    QComboBox::showPopup();
}

} // namespace jokenpo
