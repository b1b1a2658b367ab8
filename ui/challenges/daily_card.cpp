#include "ui/challenges/daily_card.h"

#include "model/challenges/challenge_controller.h"
#include "model/challenges/daily_text.h"
#include "ui/challenges/week_strip.h"
#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace jokenpo {

/// Paints the squares of the result, since a desktop may have no font for the ones that are copied.
class ResultSquares : public QWidget
{
public:
    ResultSquares()
    {
        applyOnZoom(this, [this] { setFixedHeight(heightOfLines(1.3)); });
    }

    void display(std::vector<DailyText::Square> squares)
    {
        m_squares = std::move(squares);
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        CardPainter painter(this);
        const std::array fills{colors().accent, colors().border, colors().gold, colors().bad,
                               colors().good};
        const std::array signs{QString(), QString(), u"?"_s, u"×"_s, u"!"_s};
        const double pitch = std::min<double>(
            height(), width() / std::max(1.0, static_cast<double>(m_squares.size())));
        for (QRectF box(0, 0, 0.86 * pitch, 0.86 * height());
             const DailyText::Square square : m_squares) {
            const auto kind = static_cast<std::size_t>(square);
            painter.fillRounded(box, 0.2 * pitch, fills.at(kind));
            if (pitch > 0.7 * height())
                painter.fittedLabel(box, Qt::AlignHCenter, signs.at(kind),
                                    textColorOn(fills.at(kind)), 0.9, QFont::Bold);
            box.translate(pitch, 0);
        }
    }

private:
    std::vector<DailyText::Square> m_squares;
};

DailyCard::DailyCard(ChallengeController &challenges, QWidget *parent)
    : QFrame(parent)
    , m_challenges(challenges)
    , m_streak(makeParagraph(u"dailyStreak"_s, "heading"))
    , m_week(new WeekStrip(challenges.progress()))
    , m_note(makeParagraph("muted"))
    , m_result(makeParagraph(u"dailyResult"_s))
    , m_squares(new ResultSquares)
{
    QPushButton *copy = makeButton(u"copyResult"_s, "hero");
    setTextScale(m_streak, 1.6, QFont::Bold);
    setFocusProxy(copy);

    QVBoxLayout *result = makeColumn(6, {m_result, m_squares});
    setMargins(result, {12, 10, 12, 10});
    auto *inset = new QFrame;
    setStyleRole(inset, "inset");
    inset->setLayout(result);
    makeScrollingCard(
        this, makeColumn(gutter, {Stretch{}, m_streak, m_week, m_note, inset, copy, Stretch{}}));

    const auto offerCopy = [copy] { copy->setText(tr("Copy result")); };
    keepTranslated(copy, offerCopy);
    connect(copy, &QPushButton::clicked, this, [=, this] {
        const ChallengeMatch &match = m_challenges.match();
        QGuiApplication::clipboard()->setText(
            DailyText::resultToShare(match.attempt().day, match.run()));
        copy->setText(tr("Copied!"));
        announce(copy, copy->text() + u' ' + m_result->text());
        QTimer::singleShot(std::chrono::seconds(2), copy, offerCopy);
    });
    connect(m_week, &WeekStrip::chosen, &challenges, &ChallengeController::openDay);
}

void DailyCard::refresh()
{
    const ChallengeMatch &match = m_challenges.match();
    const ChallengeProgress &progress = m_challenges.progress();
    const QDate day = match.attempt().day;
    m_streak->setText(DailyText::streak(progress));
    m_week->showWeekOf(day);
    m_note->setText(day == progress.today()
                        ? tr("A new mystery comes tomorrow. Until then, pick an earlier day.")
                        : tr("An earlier day does not mend a streak."));
    m_result->setText(DailyText::resultLine(day, match.run()));
    m_result->setToolTip(tr("Par is what a perfect reasoner needs, throwing at random."));
    m_squares->setToolTip(tr("A square for each step. Blue throws are within par; then come hints, "
                             "wrong calls and the right call."));
    m_squares->display(DailyText::squares(match.run()));
}

} // namespace jokenpo
