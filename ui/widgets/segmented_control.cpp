#include "ui/widgets/segmented_control.h"

#include "ui/theme/theme.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"

#include <QRadioButton>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

class Segment : public QRadioButton
{
public:
    Segment()
    {
        // Tab stops only at the selected segment. The arrow keys reach the others.
        setFocusPolicy(Qt::NoFocus);
        connect(this, &Segment::toggled, this,
                [this](bool chosen) { setFocusPolicy(chosen ? Qt::TabFocus : Qt::NoFocus); });
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    [[nodiscard]] QSize sizeHint() const override
    {
        const QFontMetrics metrics(scaledFont(font(), 1, QFont::Bold));
        return {std::min(metrics.horizontalAdvance(label()), 8 * metrics.height())
                    + 3 * metrics.height() / 2,
                metrics.height() + qRound(zoomed(8))};
    }

    [[nodiscard]] QSize minimumSizeHint() const override
    {
        const QFontMetrics metrics(scaledFont(font(), 0.9));
        // Only a long label, such as a player's name, may be cut short.
        const int text = std::min(metrics.horizontalAdvance(label()), 6 * metrics.height());
        return sizeHint().boundedTo({text + 18, QWIDGETSIZE_MAX});
    }

protected:
    [[nodiscard]] bool hitButton(const QPoint &position) const override
    {
        return rect().contains(position);
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        CardPainter painter(this);
        const double radius = height() / 2.0;
        if (isChecked() || underMouse())
            painter.fillRounded(rect(), radius, isChecked() ? colors().accent : colors().hover);
        if (showsFocus(this))
            painter.strokeRounded(rect(), radius, colors().text);
        painter.useFont(1, isChecked() ? QFont::Bold : QFont::Normal);
        if (painter.textWidth(label()) > width() - 16)
            painter.useFont(0.9);
        painter.label(rect().adjusted(8, 0, -8, 0), Qt::AlignHCenter, label(),
                      isChecked() ? colors().accentText : colors().muted);
    }

private:
    [[nodiscard]] QString label() const { return text().replace("&&"_L1, "&"_L1); }
};

} // namespace

SegmentedControl::SegmentedControl(const QString &objectName, int count, QWidget *parent)
    : QWidget(parent)
{
    setObjectName(objectName);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(makeRow(0));
    for (int index = 0; index < count; ++index) {
        auto *segment = new Segment;
        m_group.addButton(segment, index);
        layout()->addWidget(segment);
    }
    setCurrent(0);
    connect(&m_group, &QButtonGroup::idClicked, this, &SegmentedControl::chosen);
}

void SegmentedControl::setLabels(const QStringList &labels)
{
    for (int index = 0; index < labels.size(); ++index)
        m_group.button(index)->setText(plainButtonText(labels[index]));
}

void SegmentedControl::setSegmentVisible(int index, bool visible)
{
    m_group.button(index)->setVisible(visible);
}

void SegmentedControl::setCurrent(int index)
{
    m_group.button(index)->setChecked(true);
}

void SegmentedControl::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter(this).fillRounded(rect(), height() / 2.0, colors().raised);
}

} // namespace jokenpo
