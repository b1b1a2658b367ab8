#include "ui/window/history_notices.h"

#include "model/app_model.h"
#include "model/history/history_text.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

HistoryNotices::HistoryNotices(AppModel &game, QWidget *parent)
    : QWidget(parent)
    , m_game(game)
    , m_offer(new Notice(u"offer"_s))
    , m_unsaved(new Notice(u"unsaved"_s))
    , m_news(new Notice(u"historyNews"_s))
{
    QPushButton *goOn = m_offer->addButton(u"resume"_s);
    QPushButton *decline = m_offer->addButton(u"declineResume"_s);
    QPushButton *dismiss = m_news->addButton(u"dismissNews"_s);
    QVBoxLayout *column = makeColumn(4);
    column->setContentsMargins(gutter, 0, gutter, 6);
    for (Notice *notice : {m_offer, m_unsaved, m_news})
        column->addWidget(notice);
    setLayout(column);

    connect(goOn, &QPushButton::clicked, this, &HistoryNotices::resume);
    connect(decline, &QPushButton::clicked, this, &HistoryNotices::withdrawOffer);
    connect(dismiss, &QPushButton::clicked, this, [this] { tell({}); });
    connect(&game.presenter(), &Presenter::roundsShown, this, &HistoryNotices::withdrawOffer);
    connect(&game.writer(), &HistoryWriter::errorChanged, this, &HistoryNotices::refresh);
    connect(&game.writer(), &HistoryWriter::setAside, this, [this](const QString &path) {
        tell([path] { return HistoryError::setAsideMessage(path); });
    });
    connect(&game, &AppModel::historyUnreadable, this, [this](const HistoryError &error) {
        if (error.kind != HistoryError::Kind::Busy)
            tell([error] { return error.message; });
    });
    keepTranslated(this, [=, this] {
        goOn->setText(tr("Go on with it"));
        decline->setText(tr("Not now"));
        dismiss->setText(tr("OK"));
        refresh();
    });
}

void HistoryNotices::offerInterruptedMatch()
{
    if (m_game.session().match().roundCount() == 0)
        m_interrupted = m_game.interruptedMatch();
    refresh();
}

void HistoryNotices::resume()
{
    const QString problem =
        m_game.resume(std::exchange(m_interrupted, {}).value_or(MatchSummary{}).info.id);
    refresh();
    if (problem.isEmpty())
        emit resumed();
    else
        tell([problem] { return QString(problem); });
}

void HistoryNotices::withdrawOffer()
{
    if (const std::optional<MatchSummary> match = std::exchange(m_interrupted, {})) {
        m_game.declineResume(match->info.id);
        refresh();
    }
}

void HistoryNotices::tell(std::function<QString()> news)
{
    m_newsText = std::move(news);
    refresh();
}

void HistoryNotices::refresh()
{
    if (const std::optional<MatchSummary> &match = m_interrupted) {
        m_offer->setMessage(
            tr("Unfinished match: %1, at %2 after %Ln round(s).", nullptr, match->rounds)
                .arg(HistoryText::players(match->info.players), HistoryText::score(*match)));
    }
    const std::optional<HistoryError> &error = m_game.writer().error();
    if (error && error->kind == HistoryError::Kind::Newer)
        m_unsaved->setMessage(tr("Rounds are not being saved. %1").arg(error->message));
    else if (error)
        m_unsaved->setMessage(tr("Rounds are not saved yet. %1 Play on: they will be saved as soon "
                                 "as that is possible.")
                                  .arg(error->message));
    const QString news = m_newsText ? m_newsText() : QString();
    const bool hasNews = !news.isEmpty() && (!error || news != error->message);
    m_news->setMessage(news);

    m_offer->setVisible(m_interrupted.has_value());
    m_unsaved->setVisible(error.has_value());
    m_news->setVisible(hasNews);
    setVisible(m_interrupted || error || hasNews);
}

} // namespace jokenpo
