#pragma once

#include <QButtonGroup>
#include <QWidget>

namespace jokenpo {

/// A rounded bar of mutually exclusive choices. It behaves as a group of radio buttons.
class SegmentedControl : public QWidget
{
    Q_OBJECT

public:
    SegmentedControl(const QString &objectName, int count, QWidget *parent = nullptr);

    /// Plain text, one for each segment.
    void setLabels(const QStringList &labels);

    void setSegmentVisible(int index, bool visible);

    [[nodiscard]] int current() const { return m_group.checkedId(); }
    void setCurrent(int index);

signals:
    /// The user chose a segment.
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QButtonGroup m_group;
};

} // namespace jokenpo
