#include "ui/rules/rules_page.h"

#include "model/settings/match_setup.h"
#include "text/words.h"
#include "ui/play/variant_switch.h"
#include "ui/rules/beats_diagram.h"
#include "ui/rules/formula_explorer.h"
#include "ui/rules/key_table.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"
#include "ui/widgets/wrapping_row.h"

#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace jokenpo {

RulesPage::RulesPage(MatchSetup &setup, QWidget *parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_diagram(new BeatsDiagram)
    , m_verbs(makeLabel())
    , m_formula(new FormulaExplorer)
{
    QVBoxLayout *column = makeColumn(gutter);
    for (const auto &[left, right] : {std::pair(makeBeatsCard(), makeFormulaCard()),
                                      std::pair(makeScoringCard(), makeKeysCard())}) {
        auto *row = new WrappingRow(gutter, cardLines);
        row->addWidget(left, 1);
        row->addWidget(right, 1);
        column->addLayout(row, column->isEmpty() ? 1 : 0);
    }
    setLayout(column);

    connect(m_formula, &FormulaExplorer::pairChanged, this,
            [this] { m_diagram->display(m_setup.config().rules.variant, m_formula->pair()); });
    connect(&setup, &MatchSetup::changed, this, &RulesPage::refresh);
    keepTranslated(this, [this] { refresh(); });
}

QWidget *RulesPage::makeBeatsCard()
{
    m_verbs->setObjectName(u"verbs"_s);
    QHBoxLayout *header = makeRow(gutter);
    header->addWidget(makeTitle([] { return tr("Who beats whom"); }), 1);
    header->addWidget(new VariantSwitch(m_setup));
    QHBoxLayout *body = makeRow(gutter);
    body->addWidget(m_diagram, 1);
    body->addWidget(m_verbs);
    QVBoxLayout *column = makeColumn(4);
    column->addLayout(header);
    column->addLayout(body, 1);
    return makeCard(column);
}

QWidget *RulesPage::makeFormulaCard()
{
    QVBoxLayout *column = makeColumn(6);
    column->addWidget(makeTitle([] { return tr("The formula that decides"); }));
    column->addWidget(m_formula, 1);
    return makeCard(column);
}

QWidget *RulesPage::makeScoringCard()
{
    auto *grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(gutter);
    grid->addWidget(makeTitle([] { return tr("Scoring and length"); }), 0, 0, 1, 2);
    const auto addTerm = [grid](const char *term, const char *meaning) {
        QLabel *name = makeLabel("heading");
        QLabel *text = makeParagraph();
        const int row = grid->rowCount();
        grid->addWidget(name, row, 0);
        grid->addWidget(text, row, 1);
        keepTranslated(text, [=] {
            name->setText(tr(term));
            text->setText(tr(meaning));
        });
    };
    addTerm(QT_TR_NOOP("Simple"), QT_TR_NOOP("The winner of a round gets 1 point."));
    addTerm(QT_TR_NOOP("Streak"),
            QT_TR_NOOP("A win gives +1, the second in a row +2 ★, and every later one +3 ★★. A "
                       "loss gives −1. A tie gives 0 and ends both streaks."));
    addTerm(QT_TR_NOOP("Best of N"),
            QT_TR_NOOP("Win more than half of N rounds. Ties do not count."));
    addTerm(QT_TR_NOOP("N rounds"), QT_TR_NOOP("The higher score wins. Ties count as rounds."));
    addTerm(QT_TR_NOOP("Free play"), QT_TR_NOOP("The higher score wins when you end the match."));
    return makeCard(grid);
}

QWidget *RulesPage::makeKeysCard()
{
    QVBoxLayout *column = makeColumn(6);
    column->addWidget(makeTitle([] { return tr("Keys"); }));
    column->addWidget(new KeyTable(m_setup));
    QLabel *others = makeParagraph("muted");
    keepTranslated(others, [others] {
        others->setText(tr("Ctrl+N new match · Ctrl+M mute · F11 full screen"));
    });
    column->addWidget(others);
    column->addStretch();
    return makeCard(column);
}

void RulesPage::refresh()
{
    const Variant variant = m_setup.config().rules.variant;
    QStringList groups;
    for (const Move winner : movesOf(variant)) {
        QStringList phrases;
        for (const Move loser : movesOf(variant)) {
            if (beats(variant, winner, loser))
                phrases << Words::verbPhrase(winner, loser);
        }
        groups << phrases.join(u'\n');
    }
    m_verbs->setText(groups.join("\n\n"_L1));
    m_formula->setVariant(variant);
}

} // namespace jokenpo
