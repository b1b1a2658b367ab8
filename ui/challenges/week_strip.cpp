#include "ui/challenges/week_strip.h"

#include "model/challenges/challenge_text.h"
#include "model/challenges/daily_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr int daysInWeek = 7;

QDate mondayOf(QDate day)
{
    return day.addDays(Qt::Monday - day.dayOfWeek());
}

} // namespace

class DayButton : public QPushButton
{
public:
    DayButton()
    {
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    void display(QDate day, const ChallengeProgress &progress, bool isMarked)
    {
        m_day = day;
        m_stars = progress.starsOn(day);
        m_isMarked = isMarked;
        setEnabled(day <= progress.today());
        setAccessibleName(DailyText::title(day));
        setAccessibleDescription(DailyText::difficulty(day) + ". "_L1
                                 + ChallengeText::stars(m_stars));
        setToolTip(accessibleName() + u'\n' + DailyText::difficulty(day));
        update();
    }

    [[nodiscard]] QDate day() const { return m_day; }
    [[nodiscard]] QSize sizeHint() const override { return {heightOfLines(3.2), heightOfLines(4)}; }
    [[nodiscard]] QSize minimumSizeHint() const override
    {
        return {heightOfLines(2.6), heightOfLines(4)};
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        CardPainter painter(this);
        const double line = heightOfLines(1);
        painter.fillRounded(rect(), zoomed(9),
                            isEnabled() && underMouse() ? colors().hover : colors().raised);
        if (m_isMarked || showsFocus(this))
            painter.strokeRounded(rect(), zoomed(9),
                                  showsFocus(this) ? colors().text : colors().gold, zoomed(2.5));
        const QColor color = isEnabled() ? colors().text : colors().muted;
        const QRectF top(2, 0.25 * line, width() - 4, 1.15 * line);
        painter.fittedLabel(top, Qt::AlignHCenter,
                            QLocale().dayName(m_day.dayOfWeek(), QLocale::ShortFormat).remove(u'.'),
                            color, 0.88);
        painter.fittedLabel(top.translated(0, 1.1 * line), Qt::AlignHCenter,
                            QLocale().toString(m_day.day()), color, 1.05,
                            isEnabled() ? QFont::Bold : QFont::Normal);
        const double star = std::min(0.95 * line, width() / 3.8);
        if (isEnabled())
            paintStarRow(painter, {width() / 2.0 - 1.6 * star, 2.7 * line, 0, star}, m_stars,
                         starsPerChallenge, colors().muted);
    }

private:
    QDate m_day;
    int m_stars = 0;
    bool m_isMarked = false;
};

WeekStrip::WeekStrip(const ChallengeProgress &progress, QWidget *parent)
    : QWidget(parent)
    , m_progress(progress)
    , m_earlier(makeButton(u"earlierDays"_s, "small"))
    , m_later(makeButton(u"laterDays"_s, "small"))
{
    setLayout(makeRow(4, {m_earlier}));
    applyOnZoom(this, [this] { setMinimumHeight(heightOfLines(4)); });
    for (int number = 1; number <= daysInWeek; ++number) {
        auto *button = new DayButton;
        setUpButton(button, u"day%1"_s.arg(number), "");
        connect(button, &QPushButton::clicked, this,
                [this, button] { emit chosen(button->day()); });
        layout()->addWidget(m_days.emplace_back(button));
    }
    layout()->addWidget(m_later);
    m_earlier->setText(u"‹"_s);
    m_later->setText(u"›"_s);
    keepRoomWhenHidden(m_later);

    for (const auto &[button, weeks] : {std::pair(m_earlier, 1), std::pair(m_later, -1)}) {
        connect(button, &QPushButton::clicked, this, [this, step = weeks] {
            m_weeksBack += step;
            refresh();
        });
    }
    connect(&progress, &ChallengeProgress::changed, this, &WeekStrip::refresh);
    keepTranslated(this, [this] {
        m_earlier->setAccessibleName(tr("Earlier days"));
        m_later->setAccessibleName(tr("Later days"));
        for (QPushButton *button : {m_earlier, m_later})
            button->setToolTip(button->accessibleName());
        refresh();
    });
}

void WeekStrip::showWeekOf(QDate day)
{
    m_marked = day;
    m_weeksBack = static_cast<int>(mondayOf(day).daysTo(mondayOf(m_progress.today())) / daysInWeek);
    refresh();
}

void WeekStrip::refresh()
{
    QDate day = mondayOf(m_progress.today()).addDays(qint64{-daysInWeek} * m_weeksBack);
    for (DayButton *button : std::as_const(m_days)) {
        button->display(day, m_progress,
                        day == (m_marked.isValid() ? m_marked : m_progress.today()));
        day = day.addDays(1);
    }
    m_later->setVisible(m_weeksBack > 0);
}

} // namespace jokenpo
