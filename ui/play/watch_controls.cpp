#include "ui/play/watch_controls.h"

#include "model/play/autoplay.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/jumping_slider.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

WatchControls::WatchControls(Autoplay &autoplay, QWidget *parent)
    : QFrame(parent)
    , m_autoplay(autoplay)
    , m_run(makeButton(u"run"_s, "hero"))
    , m_step(makeButton(u"step"_s))
    , m_speed(new JumpingSlider(Qt::Horizontal))
    , m_speedLabel(new ElidedLabel({}, "muted"))
{
    setStyleRole(this, "card");
    setFocusProxy(m_run);
    applyOnZoom(this, [this] { m_run->setMinimumWidth(heightOfLines(8)); });
    m_speed->setObjectName(u"speed"_s);
    m_speed->setRange(0, static_cast<int>(Autoplay::speeds.size()) - 1);
    m_speed->setPageStep(1);
    m_speed->setFocusPolicy(Qt::TabFocus);

    QVBoxLayout *speed = makeColumn(0, {m_speedLabel, m_speed});
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(16, gutter, 24, gutter);
    row->setSpacing(gutter);
    addItems(row, {m_run, m_step, Spacing{gutter}, {speed, 1}});

    connect(m_run, &QPushButton::clicked, this,
            [this] { m_autoplay.setRunning(!m_autoplay.isRunning()); });
    connect(m_step, &QPushButton::clicked, &autoplay, &Autoplay::step);
    connect(m_speed, &QSlider::valueChanged, &autoplay, &Autoplay::setSpeedLevel);
    connect(&autoplay, &Autoplay::changed, this, &WatchControls::refresh);
    keepTranslated(this, [this] {
        m_step->setText(tr("One round"));
        m_speed->setAccessibleName(tr("Speed"));
        refresh();
    });
}

void WatchControls::setFinished(bool finished)
{
    m_run->setEnabled(!finished);
    m_step->setEnabled(!finished);
}

void WatchControls::setFixedPace(const QString &note)
{
    m_paceNote = note;
    m_step->setVisible(note.isEmpty());
    m_speed->setVisible(note.isEmpty());
    refresh();
}

void WatchControls::refresh()
{
    m_run->setText(m_autoplay.isRunning() ? tr("Pause") : tr("Start"));
    m_speed->setValue(m_autoplay.speedLevel());
    m_speedLabel->setText(m_paceNote.isEmpty() ? tr("Speed: %Ln round(s) a second", nullptr,
                                                    m_autoplay.roundsPerSecond())
                                               : m_paceNote);
}

} // namespace jokenpo
