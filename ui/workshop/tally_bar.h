#pragma once

#include "ui/widgets/chart.h"

namespace jokenpo {

struct Trial;

/// A trial's wins, ties and losses, as numbers over one divided bar.
class TallyBar : public Chart
{
    Q_OBJECT

public:
    /// `trial` must outlive it.
    explicit TallyBar(const Trial &trial, QWidget *parent = nullptr);

    /// Call when the trial or the language has changed.
    void refresh();

protected:
    void paint(CardPainter &painter) const override;

private:
    [[nodiscard]] QStringList labels() const;

    const Trial &m_trial;
};

} // namespace jokenpo
