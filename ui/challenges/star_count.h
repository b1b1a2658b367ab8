#pragma once

#include <QWidget>

namespace jokenpo {

/// A row of stars as a decoration. Whoever shows it says the number to screen readers.
class StarCount : public QWidget
{
public:
    /// `count` stars, each as tall as this many lines of text. Those not earned are outlines in the
    /// colour of the widget's text.
    StarCount(int count, double lines, QWidget *parent = nullptr);

    void setEarned(int earned);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_count;
    int m_earned;
};

} // namespace jokenpo
