#pragma once

#include <QWidget>

namespace jokenpo {

class CardPainter;
class Mind;
struct Reason;

/// The reasons that weigh most in the forecast, each as a bar and a sentence. It shows as many as
/// fit.
class ReasonList : public QWidget
{
    Q_OBJECT

public:
    explicit ReasonList(const Mind &mind, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] int entryHeight() const;
    void refresh();
    void paintBar(CardPainter &painter, const Reason &reason, double length,
                  const QRectF &row) const;

    const Mind &m_mind;
};

} // namespace jokenpo
