#pragma once

#include "history/history_error.h"
#include "history/stored_match.h"

#include <QWidget>

namespace jokenpo {

class HistoryWriter;
class MatchController;
class Notice;

/// Says when rounds are not being saved or the history was damaged, and offers to go on with a
/// match that was interrupted.
class HistoryNotices : public QWidget
{
    Q_OBJECT

public:
    HistoryNotices(MatchController &match, const HistoryWriter &writer, QWidget *parent = nullptr);

    void offerInterruptedMatch();
    void showError(const Error &error);

private:
    void resume();
    void withdrawOffer();
    void setMessage(std::function<QString()> text);
    void refresh();

    MatchController &m_match;
    const HistoryWriter &m_writer;
    Notice *m_resumeOffer;
    Notice *m_unsaved;
    Notice *m_message;
    std::optional<MatchSummary> m_interrupted;
    std::function<QString()> m_messageText;
};

} // namespace jokenpo
