#include "ui/challenges/challenge_map.h"

#include "model/challenges/challenge_progress.h"
#include "model/challenges/challenge_text.h"
#include "text/player_name.h"
#include "ui/challenges/challenge_card.h"
#include "ui/challenges/daily_banner.h"
#include "ui/challenges/star_count.h"
#include "ui/play/match_notices.h"
#include "ui/widgets/name_validator.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QLineEdit>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace jokenpo {

ChallengeMap::ChallengeMap(ChallengeProgress &progress, MatchController &play, QWidget *parent)
    : QWidget(parent)
    , m_progress(progress)
{
    QVBoxLayout *column = makeColumn(5);
    setLayout(makeColumn(6, {makeErrorNotice(), MatchNotices::makeHandover(play, this),
                             makeScrolling(column, this)}));

    auto *daily = new DailyBanner(progress);
    column->addWidget(daily, 2);
    connect(daily, &DailyBanner::dayChosen, this, &ChallengeMap::dayChosen);
    connect(daily, &DailyBanner::todayChosen, this, [this] { emit chosen(ChallengeId::Daily); });

    std::array<QHBoxLayout *, 3> headings{};
    for (int chapter = 0; QHBoxLayout * &heading : headings) {
        heading = makeChapterHeading(chapter);
        addItems(column, {Spacing{2}, heading, {makeCards(chapter++), 3}});
    }
    addPlayer(headings[0]);
    addRetiredStars(headings[1]);
    addWorkshop(headings[2]);

    // The date is polled, because a single timer for midnight would miss a change of the clock.
    m_dateCheck.setInterval(std::chrono::seconds(30));
    connect(&m_dateCheck, &QTimer::timeout, &progress, &ChallengeProgress::readDate);
}

void ChallengeMap::focusNext()
{
    const ChallengeId next = m_progress.next().value_or(ChallengeId::Favourite);
    m_cards.at(static_cast<int>(next))->setFocus();
}

void ChallengeMap::showEvent(QShowEvent * /*event*/)
{
    // A backup may have been restored meanwhile, or another window may have earned stars.
    m_progress.readDate();
    m_progress.reload();
    m_dateCheck.start();
}

void ChallengeMap::hideEvent(QHideEvent * /*event*/)
{
    m_dateCheck.stop();
}

QHBoxLayout *ChallengeMap::makeChapterHeading(int chapter)
{
    QHBoxLayout *heading = makeWrappingRow(
        8, {makeTitle([chapter] {
                return u"%L1  %2"_s.arg(chapter + 1).arg(ChallengeText::chapterTitle(chapter));
            }),
            Stretch{1}});
    setMargins(heading, {4, 0, 4, 0});
    return heading;
}

QLayout *ChallengeMap::makeCards(int chapter)
{
    // The cards wrap in pairs, so that all four keep one size.
    QHBoxLayout *row = makeWrappingRow(gutter);
    QHBoxLayout *pair = nullptr;
    for (const Challenge &challenge : twelveChallenges().subspan(
             static_cast<std::size_t>(chapter) * challengesPerChapter, challengesPerChapter)) {
        auto *card = new ChallengeCard(challenge.id, m_progress);
        connect(card, &QPushButton::clicked, this, [this, id = challenge.id] { emit chosen(id); });
        if (!pair || pair->count() == 2)
            row->addLayout(pair = makeRow(gutter), 1);
        pair->addWidget(card, 1);
        m_cards << card;
    }
    return row;
}

QWidget *ChallengeMap::makeErrorNotice()
{
    auto *notice = new Notice(u"starsError"_s, this);
    QPushButton *retry = notice->addButton(u"readStarsAgain"_s);
    const auto refresh = [=, this] {
        const std::optional<Error> &error = m_progress.error();
        if (error)
            notice->setMessage(tr("Your stars could not be read. %1").arg(error->message));
        retry->setText(tr("Try again"));
        notice->setVisible(error.has_value());
    };
    connect(retry, &QPushButton::clicked, &m_progress, &ChallengeProgress::reload);
    connect(&m_progress, &ChallengeProgress::changed, notice, refresh);
    keepTranslated(notice, refresh);
    return notice;
}

void ChallengeMap::addPlayer(QHBoxLayout *heading)
{
    QLabel *label = makeLabel("muted");
    QLabel *total = makeLabel(u"totalStars"_s, "heading");
    auto *name = new QLineEdit;
    name->setObjectName(u"challengerName"_s);
    name->setValidator(new NameValidator(name));
    setStyleRole(name, "compact");
    applyOnZoom(name, [name] { name->setFixedWidth(heightOfLines(9)); });
    addItems(heading, {label, name, Spacing{gutter}, new StarCount(1, 1.2), total});

    const auto refresh = [=, this] {
        label->setText(tr("Playing as"));
        name->setAccessibleName(label->text());
        name->setPlaceholderText(PlayerRef::person().displayName());
        if (tidyName(name->text()) != m_progress.person().name())
            name->setText(m_progress.person().name());
        total->setText(tr("%L1 of %L2").arg(m_progress.totalStars()).arg(starsInAll));
        total->setAccessibleName(tr("Stars: %1").arg(total->text()));
        name->setAccessibleDescription(total->accessibleName());
    };
    connect(name, &QLineEdit::textChanged, &m_progress, &ChallengeProgress::setName);
    connect(name, &QLineEdit::returnPressed, this, &ChallengeMap::focusNext, Qt::QueuedConnection);
    connect(&m_progress, &ChallengeProgress::changed, total, refresh);
    keepTranslated(total, refresh);
}

void ChallengeMap::addRetiredStars(QHBoxLayout *heading)
{
    QLabel *label = makeLabel(u"retiredStars"_s, "muted");
    heading->addWidget(label);
    const auto refresh = [=, this] {
        label->setText(
            tr("And %Ln star(s) from earlier challenges", nullptr, m_progress.retiredStars()));
        label->setVisible(m_progress.retiredStars() > 0);
    };
    connect(&m_progress, &ChallengeProgress::changed, label, refresh);
    keepTranslated(label, refresh);
}

void ChallengeMap::addWorkshop(QHBoxLayout *heading) const
{
    QPushButton *workshop = makeButton(u"openWorkshop"_s, "small");
    heading->addWidget(workshop);
    connect(workshop, &QPushButton::clicked, this, &ChallengeMap::workshopRequested);
    keepTranslated(workshop, [workshop] { workshop->setText(tr("Workshop: build your own bot")); });
}

} // namespace jokenpo
