#include "ui/play/play_footer.h"

#include "model/mind/forecast_model.h"
#include "model/play/play_session.h"
#include "ui/play/round_strip.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {

PlayFooter::PlayFooter(const PlaySession &session, const ForecastModel &mind,
                       const Preferences &preferences, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_mind(mind)
    , m_preferences(preferences)
    , m_strip(new RoundStrip(mind.presenter(), this))
    , m_daily(makeButton(u"dailyLink"_s, "link"))
    , m_botLog(makeButton(u"botLogLink"_s, "link"))
    , m_seal(makeButton(u"seal"_s, "link"))
{
    m_strip->hide();
    m_daily->setMinimumWidth(1); // It gives way, and does not widen the page.
    setLayout(makeRow(8, {{m_strip, 1}, m_daily, Stretch{}, m_botLog, m_seal}));

    connect(m_daily, &QPushButton::clicked, this, &PlayFooter::dailyRequested);
    connect(m_botLog, &QPushButton::clicked, this, &PlayFooter::botLogRequested);
    connect(m_seal, &QPushButton::clicked, this, &PlayFooter::fairnessRequested);
    connect(&mind.presenter(), &Presenter::changed, this, &PlayFooter::refresh);
    connect(&mind, &ForecastModel::changed, this, &PlayFooter::refresh);
    connect(&session, &PlaySession::locked, this, &PlayFooter::refresh);
    connect(&preferences, &Preferences::showsMoreChanged, this, &PlayFooter::refresh);
    keepTranslated(this, [this] {
        m_daily->setText(tr("Today's mystery is unsolved ›"));
        m_botLog->setText(tr("What the bot printed"));
        m_seal->setText(tr("Is it cheating?"));
        refresh();
    });
}

void PlayFooter::setDailyUnsolved(bool isUnsolved)
{
    m_isDailyUnsolved = isUnsolved;
    refresh();
}

void PlayFooter::resizeEvent(QResizeEvent * /*event*/)
{
    refresh();
}

bool PlayFooter::hasRoomForDaily() const
{
    int others = 0;
    for (const QPushButton *link : {m_botLog, m_seal})
        others += link->isHidden() ? 0 : link->sizeHint().width() + layout()->spacing();
    return others == 0 || others + m_daily->sizeHint().width() <= width();
}

void PlayFooter::refresh()
{
    const Presenter &presenter = m_mind.presenter();
    const Players &players = presenter.config().players;
    if (presenter.phase() == Presenter::Phase::Pumping)
        return;

    // The cards tell the story where there are any. The strip arrives between throws.
    const bool wantsStrip = presenter.shown().roundCount() > 0
                            && (!m_mind.guessesPerson() || m_preferences.showsMore());
    const bool mayArrive = presenter.phase() != Presenter::Phase::Acting || !presenter.isAnimated();
    m_strip->setVisible(wantsStrip && (mayArrive || !m_strip->isHidden()));
    m_botLog->setVisible(std::ranges::any_of(players.values, &PlayerRef::program));

    const QString code = m_session.sealCode();
    m_seal->setVisible(players.mode() == PlayMode::Solo);
    m_seal->setAccessibleDescription(code.isEmpty()
                                         ? tr("No move is sealed")
                                         : tr("Next move sealed with the code %1").arg(code));
    m_seal->setToolTip(m_seal->accessibleDescription());
    const bool isMidMatch = presenter.shown().roundCount() > 0 && !presenter.shown().isOver();
    m_daily->setVisible(m_isDailyUnsolved && !isMidMatch && m_strip->isHidden()
                        && hasRoomForDaily());
}

} // namespace jokenpo
