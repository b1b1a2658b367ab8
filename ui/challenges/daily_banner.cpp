#include "ui/challenges/daily_banner.h"

#include "model/challenges/challenge_text.h"
#include "model/challenges/daily_text.h"
#include "ui/art/portrait.h"
#include "ui/challenges/week_strip.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

DailyBanner::DailyBanner(const ChallengeProgress &progress, QWidget *parent)
    : QFrame(parent)
{
    setStyleRole(this, "banner");
    auto *portrait = new Portrait(5);
    QLabel *title = makeLabel();
    QLabel *teaser = makeParagraph();
    QLabel *status = makeParagraph(u"dailyStatus"_s);
    QPushButton *play = makeButton(u"playDaily"_s, "large");
    auto *week = new WeekStrip(progress);
    setTextScale(title, 1.5, QFont::Bold);

    QVBoxLayout *words = makeColumn(2, {Stretch{}, title, teaser, status, Stretch{}});
    QHBoxLayout *today = makeRow(gutter, {portrait, {words, 1}, play});
    QHBoxLayout *row = makeWrappingRow(gutter, {{today, 58}, {week, 42}});
    setLayout(row);
    setMargins(row, {16, 6, 10, 6});

    const auto refresh = [=, &progress] {
        const QDate day = progress.today();
        const int stars = progress.starsOn(day);
        const bool isBegun = progress.latestAttempt(ChallengeId::Daily, day).has_value();
        portrait->display(Face::of(ChallengeId::Daily), stars > 0 ? Mood::Sad : Mood::Calm);
        title->setText(tr("Today's mystery"));
        teaser->setText(stars > 0 ? tr("Solved! Can your friends do it in fewer throws?")
                                  : ChallengeText::teaser(ChallengeId::Daily));
        status->setText(DailyText::difficulty(day) + u" · "_s + DailyText::streak(progress));
        if (isBegun)
            play->setText(stars > 0 ? tr("Share") : tr("Go on"));
        else
            play->setText(tr("Play"));
        play->setAccessibleName(title->text() + ": "_L1 + play->text());
        play->setAccessibleDescription(teaser->text() + u'\n' + status->text());
    };
    connect(play, &QPushButton::clicked, this, &DailyBanner::todayChosen);
    connect(week, &WeekStrip::chosen, this, &DailyBanner::dayChosen);
    connect(&progress, &ChallengeProgress::changed, this, refresh);
    keepTranslated(this, refresh);
}

} // namespace jokenpo
