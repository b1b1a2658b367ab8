#include "ui/widgets/screen_reader_actions.h"

#include <QAbstractItemView>
#include <QAccessibleWidget>
#include <QCoreApplication>
#include <QMouseEvent>
#include <QRadioButton>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

class AccessibleCheckableButton : public QAccessibleWidget
{
public:
    explicit AccessibleCheckableButton(QAbstractButton *button)
        : QAccessibleWidget(button, qobject_cast<QRadioButton *>(button) ? QAccessible::RadioButton
                                                                         : QAccessible::CheckBox)
        , m_button(button)
    {
    }

    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Name && m_button->accessibleName().isEmpty())
            return m_button->text().replace("&&"_L1, "&"_L1);
        return QAccessibleWidget::text(kind);
    }

    [[nodiscard]] QAccessible::State state() const override
    {
        QAccessible::State state = QAccessibleWidget::state();
        state.checkable = true;
        state.checked = m_button->isChecked();
        return state;
    }

    [[nodiscard]] QStringList actionNames() const override
    {
        const QStringList own{toggleAction(), pressAction()};
        return m_button->isEnabled() ? own + QAccessibleWidget::actionNames() : QStringList();
    }

    void doAction(const QString &name) override
    {
        if (name == toggleAction() || name == pressAction())
            m_button->click();
        else
            QAccessibleWidget::doAction(name);
    }

private:
    QAbstractButton *m_button;
};

QAccessibleInterface *interfaceOfCheckableButton(const QString & /*className*/, QObject *object)
{
    auto *button = qobject_cast<QAbstractButton *>(object);
    return button && button->isCheckable() ? new AccessibleCheckableButton(button) : nullptr;
}

class ClickingSelectionModel : public QItemSelectionModel
{
public:
    explicit ClickingSelectionModel(QAbstractItemView *view)
        : QItemSelectionModel(view->model(), view)
        , m_view(view)
    {
    }

    using QItemSelectionModel::select;

    /// The mouse and the keyboard replace or toggle the selection. Only a screen reader adds to it.
    void select(const QModelIndex &cell, SelectionFlags command) override
    {
        if (command == Select || command == (Select | Rows))
            QMetaObject::invokeMethod(
                this, [this, kept = QPersistentModelIndex(cell)] { click(kept); },
                Qt::QueuedConnection);
        else
            QItemSelectionModel::select(cell, command);
    }

private:
    void click(const QModelIndex &cell)
    {
        if (!cell.isValid() || !m_view->isVisible())
            return;
        if (const QVariant tick = cell.data(Qt::CheckStateRole); tick.isValid()) {
            setCurrentIndex(cell, Clear);
            model()->setData(cell, tick == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                             Qt::CheckStateRole);
            return;
        }
        m_view->scrollTo(cell);
        QWidget *viewport = m_view->viewport();
        const QPoint spot = m_view->visualRect(cell).intersected(viewport->rect()).center();
        for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
            const bool isPress = type == QEvent::MouseButtonPress;
            QMouseEvent event(type, spot, viewport->mapToGlobal(spot), Qt::LeftButton,
                              isPress ? Qt::LeftButton : Qt::NoButton, {});
            QCoreApplication::sendEvent(viewport, &event);
        }
        // Qt ignores the action on a selected cell, and a click on a single cell can be repeated.
        if (m_view->selectionBehavior() == QAbstractItemView::SelectItems)
            clearSelection();
    }

    QAbstractItemView *m_view;
};

} // namespace

void clickButtonsForScreenReaders()
{
    QAccessible::installFactory(interfaceOfCheckableButton);
}

void clickCellsForScreenReaders(QAbstractItemView *view)
{
    if (!dynamic_cast<ClickingSelectionModel *>(view->selectionModel()))
        view->setSelectionModel(new ClickingSelectionModel(view));
}

} // namespace jokenpo
