#include "ui/tournament/saved_tournaments_bar.h"

#include "model/history/history_text.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

SavedTournamentsBar::SavedTournamentsBar(SavedTournaments &saved, const TournamentModel &tournament,
                                         QWidget *parent)
    : QWidget(parent)
    , m_saved(saved)
    , m_tournament(tournament)
    , m_choice(new ChoiceBox(u"storedTournament"_s))
    , m_delete(makeButton(u"deleteTournament"_s, "small"))
{
    QLabel *label = makeLabel("muted");
    setLayout(makeRow(8, {label, {m_choice, 1}, m_delete}));

    connect(m_choice, &QComboBox::activated, this,
            [this](int index) { m_saved.open(m_stored[index]); });
    connect(m_delete, &QPushButton::clicked, this, [this] {
        Dialogs::confirm(this,
                         tr("Delete the tournament of %1 for good?").arg(m_choice->currentText()),
                         tr("Delete"), [this] {
                             if (const Result<> removed = m_saved.removeCurrent(); !removed)
                                 emit failed(removed.error().message);
                         });
    });
    connect(&saved, &SavedTournaments::changed, this, &SavedTournamentsBar::refresh);
    connect(&saved, &SavedTournaments::failed, this,
            [this](const Error &error) { emit failed(error.message); });
    keepTranslated(this, [this, label] {
        label->setText(tr("Past tournaments"));
        m_choice->setPurpose(label->text());
        m_delete->setText(tr("Delete…"));
        refresh();
    });
    if (tournament.state() == TournamentModel::State::Empty && !m_stored.empty())
        saved.open(m_stored.front());
}

void SavedTournamentsBar::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void SavedTournamentsBar::refresh()
{
    // If the file is busy the old list stays. Other errors are shown on the History page.
    if (Result<std::vector<StoredTournament>> listed = m_saved.list())
        m_stored = std::move(*listed);
    QStringList labels;
    int current = -1;
    for (const StoredTournament &stored : m_stored) {
        if (stored.id == m_saved.currentId())
            current = static_cast<int>(labels.size());
        labels << tr("%1, %2 · %L3 bots")
                      .arg(HistoryText::date(stored.finished),
                           HistoryText::timeOfDay(stored.finished))
                      .arg(stored.entrants);
    }
    m_choice->setLabels(labels);
    m_choice->setCurrentIndex(current);
    m_choice->setEnabled(!m_tournament.isUnderWay());
    m_delete->setEnabled(current >= 0 && !m_tournament.isUnderWay());
    setHidden(m_stored.empty());
}

} // namespace jokenpo
