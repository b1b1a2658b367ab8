#include "ui/mind/matrix_lesson.h"

#include "model/mind/remark.h"
#include "model/play/match_text.h"
#include "text/words.h"
#include "ui/mind/reaction_matrix_view.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

MatrixLesson::MatrixLesson(const ForecastModel &mind, QWidget *parent)
    : QFrame(parent)
    , m_mind(mind)
    , m_news(new ElidedLabel(u"lessonNews"_s, "heading"))
    , m_score(new ElidedLabel({}, "muted"))
{
    setObjectName(u"matrixLesson"_s);
    setStyleRole(this, "card");
    setTextScale(m_news, 1.6, QFont::Bold);
    setTextScale(m_score, 1.25);
    QPushButton *back = makeEscapeButton(u"closeLesson"_s);
    setFocusProxy(back);

    QVBoxLayout *words = makeColumn(0, {m_news, m_score});
    QHBoxLayout *header = makeRow(gutter, {{words, 1}, back});
    setLayout(
        setMargins(makeColumn(8, {header, {new ReactionMatrixView(mind), 1}}), {20, 10, 20, 8}));

    connect(back, &QPushButton::clicked, this, &MatrixLesson::closed);
    connect(&mind, &ForecastModel::changed, this, &MatrixLesson::refresh);
    connect(&mind.presenter(), &Presenter::roundsShown, this, [this] {
        if (m_mind.presenter().pace() != Presenter::Pace::Racing)
            announce(this, m_news->text());
    });
    keepTranslated(this, [this, back] {
        back->setText(tr("Back to the hands"));
        refresh();
    });
}

void MatrixLesson::refresh()
{
    const MatchConfig &config = m_mind.config();
    const Match &match = m_mind.presenter().shown();
    if (const std::optional<Outcome> result = match.result();
        result && m_mind.presenter().phase() == Presenter::Phase::Finished) {
        m_news->setText(MatchText::matchVerdict(config, *result));
    } else if (match.roundCount() > 0) {
        const Round &round = match.rounds().back();
        m_news->setText(Words::clash(round.moves[Seat::One], round.moves[Seat::Two]) + u" · "_s
                        + MatchText::roundVerdict(config, round));
    } else {
        m_news->setText(MatchText::invitation(config));
    }

    QStringList parts{MatchText::roundCounter(config.rules, std::max(1, match.roundCount())),
                      MatchText::score(config, match)};
    if (const std::optional<Remark> remark = Remark::of(m_mind); remark && remark->warmUpDone)
        parts << remark->detail;
    m_score->setText(parts.join(u" · "_s));
}

} // namespace jokenpo
