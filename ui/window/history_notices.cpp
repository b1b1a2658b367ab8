#include "ui/window/history_notices.h"

#include "core/bet.h"
#include "model/history/history_text.h"
#include "model/match_controller.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/task_bar.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

HistoryNotices::HistoryNotices(MatchController &match, const HistoryWriter &writer, QWidget *parent)
    : QWidget(parent)
    , m_match(match)
    , m_writer(writer)
    , m_resumeOffer(new Notice(u"offer"_s))
    , m_unsaved(new Notice(u"unsaved"_s))
    , m_message(new Notice(u"historyNews"_s))
{
    QPushButton *goOn = m_resumeOffer->addButton(u"resume"_s);
    QPushButton *decline = m_resumeOffer->addButton(u"declineResume"_s);
    QPushButton *dismiss = m_message->addButton(u"dismissNews"_s);
    QVBoxLayout *column = makeColumn(
        4, {m_resumeOffer, m_unsaved, m_message, new TaskBar(match.resumeTask(), u"resumeTask"_s)});
    column->setContentsMargins(gutter, 0, gutter, 6);
    setLayout(column);

    connect(goOn, &QPushButton::clicked, this, &HistoryNotices::resume);
    connect(decline, &QPushButton::clicked, this, &HistoryNotices::withdrawOffer);
    connect(dismiss, &QPushButton::clicked, this, [this] { setMessage({}); });
    connect(&match, &MatchController::resumed, this, &HistoryNotices::withdrawOffer);
    connect(&match.presenter(), &Presenter::roundsShown, this, &HistoryNotices::withdrawOffer);
    connect(&writer, &HistoryWriter::errorChanged, this, &HistoryNotices::refresh);
    connect(&writer, &HistoryWriter::setAside, this, [this](const QString &path) {
        setMessage([path] { return HistoryError::setAsideMessage(path); });
    });
    connect(&match, &MatchController::failed, this, [this](const Error &error) {
        m_interrupted.reset();
        showError(error);
    });
    connect(&match.resumeTask(), &Task::runningChanged, this, &HistoryNotices::refresh);
    keepTranslated(this, [=, this] {
        goOn->setText(tr("Resume"));
        decline->setText(tr("Not now"));
        dismiss->setText(tr("OK"));
        refresh();
    });
}

void HistoryNotices::offerInterruptedMatch()
{
    if (m_match.session().match().roundCount() > 0)
        return;
    const Result<std::optional<MatchSummary>> found = m_match.interruptedMatch();
    if (found)
        m_interrupted = *found;
    else
        showError(found.error());
    refresh();
}

void HistoryNotices::resume()
{
    if (m_interrupted)
        m_match.resume(m_interrupted->info.id);
}

void HistoryNotices::showError(const Error &error)
{
    setMessage([message = error.message] { return QString(message); });
}

void HistoryNotices::withdrawOffer()
{
    if (!m_interrupted)
        return;
    // This leaves a match alone that has just been resumed, because that one is locked.
    m_match.declineResume(m_interrupted->info.id);
    m_interrupted.reset();
    refresh();
}

void HistoryNotices::setMessage(std::function<QString()> text)
{
    m_messageText = std::move(text);
    refresh();
}

void HistoryNotices::refresh()
{
    if (const std::optional<MatchSummary> &offer = m_interrupted) {
        const QString sentence =
            offer->info.challenge == betKey
                ? tr("Unfinished bet: %1. %2 so far.")
                : tr("Unfinished match: %1, at %2 after %Ln round(s).", nullptr, offer->rounds);
        m_resumeOffer->setMessage(
            sentence.arg(HistoryText::players(offer->info.players), HistoryText::score(*offer)));
    }
    const std::optional<HistoryError> &error = m_writer.error();
    if (error && error->kind == HistoryError::Kind::Newer)
        m_unsaved->setMessage(tr("Rounds are not being saved. %1").arg(error->message));
    else if (error)
        m_unsaved->setMessage(tr("Rounds are not saved yet. %1 Play on: they will be saved as soon "
                                 "as that is possible.")
                                  .arg(error->message));
    const QString text = m_messageText ? m_messageText() : QString();
    const bool hasMessage = !text.isEmpty() && (!error || text != error->message);
    m_message->setMessage(text);

    const bool isResuming = m_match.resumeTask().isRunning();
    m_resumeOffer->setVisible(m_interrupted && !isResuming);
    m_unsaved->setVisible(error.has_value());
    m_message->setVisible(hasMessage);
    setVisible(m_interrupted || error || hasMessage || isResuming);
}

} // namespace jokenpo
