#include "window/history_notices.h"

#include "model/game.h"
#include "model/history_text.h"
#include "widgets/notice.h"
#include "widgets/parts.h"
#include "widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

HistoryNotices::HistoryNotices(Game &game, QWidget *parent)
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
    connect(&game.saver(), &Saver::troubleChanged, this, &HistoryNotices::refresh);
    connect(&game.saver(), &Saver::setAside, this, [this](const QString &path) {
        tell([path] { return StoreError::setAsideMessage(path); });
    });
    connect(&game, &Game::historyUnreadable, this, [this](const StoreError &error) {
        if (error.kind != StoreError::Kind::Busy)
            tell([error] { return error.message(); });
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
        m_game.passOver(match->info.id);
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
                .arg(HistoryText::players(MatchConfig::of(match->info, match->rules)),
                     HistoryText::score(*match)));
    }
    const std::optional<StoreError> &trouble = m_game.saver().trouble();
    if (trouble && trouble->kind == StoreError::Kind::Newer)
        m_unsaved->setMessage(tr("Rounds are not being saved. %1").arg(trouble->message()));
    else if (trouble)
        m_unsaved->setMessage(tr("Rounds are not saved yet. %1 Play on: they will be saved as soon "
                                 "as that is possible.")
                                  .arg(trouble->message()));
    const QString news = m_newsText ? m_newsText() : QString();
    const bool hasNews = !news.isEmpty() && (!trouble || news != trouble->message());
    m_news->setMessage(news);

    m_offer->setVisible(m_interrupted.has_value());
    m_unsaved->setVisible(trouble.has_value());
    m_news->setVisible(hasNews);
    setVisible(m_interrupted || trouble || hasNews);
}

} // namespace jokenpo
