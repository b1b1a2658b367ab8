#include "ui/room/habits_view.h"

#include "model/result.h"
#include "ui/room/habits_grid.h"
#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

#include <QHideEvent>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace jokenpo {

HabitsView::HabitsView(QWidget *parent)
    : QFrame(parent)
    , m_title(makeLabel())
    , m_cue(new SegmentedControl(u"habitsCue"_s, 4))
    , m_who(new SegmentedControl(u"habitsOf"_s, 2))
    , m_grid(new HabitsGrid)
    , m_finding(makeParagraph(u"habitsFinding"_s))
    , m_footer(makeRow(8))
{
    m_grid->setObjectName(u"habitsGrid"_s);
    setTextScale(m_title, 1.6, QFont::Bold);
    setTextScale(m_finding, 1.25);
    m_cue->setCurrent(static_cast<int>(PooledGames::After::OwnLastTwo));
    m_who->setCurrent(0);
    setFocusProxy(m_cue->findChildren<QAbstractButton *>().at(m_cue->current()));

    QHBoxLayout *header = makeWrappingRow(gutter, {{m_title, 1}, m_cue, m_who});
    m_footer->addWidget(m_finding, 1);
    makeScrollingCard(this, makeColumn(6, {header, {m_grid, 1}, m_footer}));

    connect(m_cue, &SegmentedControl::chosen, this, [this] {
        m_chosenCell.reset();
        refresh();
    });
    connect(m_grid, &HabitsGrid::cellChosen, this, [this](PooledGames::Cell cell) {
        m_chosenCell = cell;
        refresh();
        announce(this, m_grid->caption());
    });
    connect(m_who, &SegmentedControl::chosen, this, [this] {
        m_diceSeed = QRandomGenerator::global()->generate64();
        refresh();
    });
    keepTranslated(this, [this] {
        m_cue->setAccessibleName(tr("What came before"));
        m_cue->setLabels({tr("their move"), tr("our move"), tr("our last two"), tr("the result")});
        m_who->setAccessibleName(tr("Whose throws"));
        m_who->setLabels({tr("Us"), tr("Dice")});
        refresh();
    });
}

void HabitsView::display(const PooledGames &games)
{
    if (games.log().variant() != m_games.log().variant())
        m_chosenCell.reset();
    m_games = games;
    refresh();
}

QPushButton *HabitsView::addButton(const QString &objectName, const char *role)
{
    QPushButton *button = makeButton(objectName, role);
    m_footer->addWidget(button, 0, Qt::AlignBottom);
    return button;
}

/// Switches back from the dice, so that the view always opens on the people's own throws.
void HabitsView::hideEvent(QHideEvent *event)
{
    if (event->spontaneous())
        return;
    m_who->setCurrent(0);
    m_chosenCell.reset();
    refresh();
}

void HabitsView::refresh()
{
    const bool areDice = m_who->current() == 1;
    const auto cue = static_cast<PooledGames::After>(m_cue->current());
    const PooledGames games = areDice ? m_games.dice(m_diceSeed) : m_games;
    // The same cell is outlined for people and for dice, so that the two can be compared.
    const PooledGames::Cell cell = m_chosenCell.value_or(m_games.strongestCell(m_games.table(cue)));
    m_title->setText(areDice ? tr("What dice played after…") : tr("What we played after…"));
    m_grid->display(games, cue, cell,
                    areDice ? Skin::robotTone : Theme::instance().skinTone(Seat::One));
    m_finding->setText(games.finding(cue, cell));
}

void exportRoomGames(QWidget *parent, const StoredRoom &room)
{
    Dialogs::saveSheet(
        parent, HabitsView::tr("room.csv"), [parent, room](const QString &path, CsvStyle style) {
            const Result<> saved = attempt([&] {
                CsvWriter::save(path, style, [&](CsvWriter &csv) { writeRoomGames(room, csv); });
            });
            Dialogs::inform(
                parent, saved ? HabitsView::tr("Saved '%1'.").arg(QDir::toNativeSeparators(path))
                              : saved.error().message);
        });
}

} // namespace jokenpo
