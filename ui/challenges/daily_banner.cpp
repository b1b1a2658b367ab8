#include "ui/challenges/daily_banner.h"

#include "model/challenges/challenge_text.h"
#include "model/challenges/daily_text.h"
#include "ui/art/portrait.h"
#include "ui/challenges/share_button.h"
#include "ui/challenges/star_count.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"
#include "ui/widgets/wrapping_row.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

DailyBanner::DailyBanner(const ChallengeProgress &progress, QWidget *parent)
    : QFrame(parent)
{
    setStyleRole(this, "banner");
    auto *portrait = new Portrait(5);
    auto *stars = new StarCount(starsPerChallenge, 1.5);
    QLabel *title = makeLabel();
    QLabel *teaser = makeParagraph();
    QLabel *status = makeParagraph();
    QPushButton *share =
        makeShareButton(progress, [&progress] { return progress.today(); }, "secondary");
    QPushButton *play = makeButton(u"playDaily"_s, "secondary");
    status->setObjectName(u"dailyStatus"_s);
    setTextScale(title, 1.5, QFont::Bold);
    applyOnZoom(play, [play] { play->setMinimumWidth(heightOfLines(7.5)); });

    auto *heading = new WrappingRow(gutter);
    heading->addWidget(title);
    heading->addWidget(stars);
    heading->addStretch();
    QVBoxLayout *words = makeColumn(2);
    words->addStretch();
    words->addLayout(heading);
    words->addWidget(teaser);
    words->addWidget(status);
    words->addStretch();
    QHBoxLayout *row = makeRow(gutter);
    setLayout(row);
    setMargins(row, {20, 6, 20, 6});
    row->addWidget(portrait);
    row->addLayout(words, 1);
    row->addWidget(share);
    row->addWidget(play);

    const auto refresh = [=, &progress] {
        const std::optional<Attempt> solution = progress.day(progress.today()).solution;
        portrait->display(Face::of(ChallengeId::Daily), solution ? Mood::Sad : Mood::Calm);
        title->setText(tr("Today's mystery bot"));
        teaser->setText(solution ? tr("Solved! Can your friends do it in fewer rounds?")
                                 : ChallengeText::teaser(ChallengeId::Daily));
        status->setText(DailyText::status(progress));
        stars->setVisible(solution.has_value());
        stars->setEarned(solution ? solution->stars : 0);
        share->setVisible(solution.has_value());
        share->setToolTip(plainToolTip(DailyText::lineToShare(progress, progress.today())));
        play->setText(solution ? tr("Play again") : tr("Play"));
        QStringList spoken{title->text(), teaser->text(), status->text()};
        if (solution)
            spoken << ChallengeText::stars(solution->stars);
        play->setAccessibleDescription(spoken.join(u'\n'));
    };
    connect(play, &QPushButton::clicked, this, &DailyBanner::playRequested);
    connect(&progress, &ChallengeProgress::changed, this, refresh);
    keepTranslated(this, refresh);
}

} // namespace jokenpo
