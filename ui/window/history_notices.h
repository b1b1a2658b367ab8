#pragma once

#include "history/history_error.h"
#include "history/stored_match.h"

#include <QWidget>

namespace jokenpo {

class AppModel;
class Notice;

/// Says when rounds are not being saved or the history was damaged, and offers to go on with a
/// match that was interrupted.
class HistoryNotices : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryNotices(AppModel &game, QWidget *parent = nullptr);

    void offerInterruptedMatch();

signals:
    void resumed();

private:
    void resume();
    void withdrawOffer();
    void tell(std::function<QString()> news);
    void refresh();

    AppModel &m_game;
    Notice *m_offer;
    Notice *m_unsaved;
    Notice *m_news;
    std::optional<MatchSummary> m_interrupted;
    std::function<QString()> m_newsText;
};

} // namespace jokenpo
