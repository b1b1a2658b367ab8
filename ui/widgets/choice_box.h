#pragma once

#include <QComboBox>

namespace jokenpo {

/// A combo box over a fixed list of choices, such as the values of an enum in their order.
class ChoiceBox : public QComboBox
{
public:
    explicit ChoiceBox(const QString &objectName, QWidget *parent = nullptr);

    /// Replaces the labels, as a new language needs, and keeps the choice.
    void setLabels(const QStringList &labels, const QStringList &descriptions = {});

    /// What is being chosen, for a screen reader.
    void setPurpose(const QString &purpose);

    void showPopup() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace jokenpo
