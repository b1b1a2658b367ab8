#include "ui/rules/rules_page.h"

#include "model/settings/match_setup.h"
#include "text/words.h"
#include "ui/keyboard/keyboard_layout.h"
#include "ui/play/key_map.h"
#include "ui/play/variant_switch.h"
#include "ui/rules/beats_diagram.h"
#include "ui/rules/formula_explorer.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// `text` is untranslated, in the context of RulesPage.
QLabel *withText(QLabel *label, const char *text)
{
    keepTranslated(label, [label, text] { label->setText(RulesPage::tr(text)); });
    return label;
}

/// "Rock crushes Scissors" and the rest, in a paragraph for each winner.
QString verbPhrases(Variant variant)
{
    QStringList groups;
    for (const Move winner : movesOf(variant)) {
        QStringList phrases;
        for (const Move loser : movesOf(variant)) {
            if (beats(variant, winner, loser))
                phrases << Words::verbPhrase(winner, loser);
        }
        groups << phrases.join(u'\n');
    }
    return groups.join("\n\n"_L1);
}

} // namespace

RulesPage::RulesPage(MatchSetup &setup, QWidget *parent)
    : QWidget(parent)
{
    auto *diagram = new BeatsDiagram;
    QLabel *verbs = makeLabel(u"verbs"_s);
    auto *showFormula = new ToggleSwitch(u"showFormula"_s);
    auto *formula = new FormulaExplorer;

    QHBoxLayout *heading = makeRow(
        gutter, {{makeTitle([] { return tr("Who beats whom"); }), 1}, new VariantSwitch(setup)});
    QHBoxLayout *body = makeRow(gutter, {{diagram, 1}, verbs});
    QVBoxLayout *left = makeColumn(4, {heading, {body, 1}, showFormula});

    const std::array cards{makeScoringCard(), makeKeysCard(setup)};
    QVBoxLayout *right = makeColumn(gutter, {{cards[0], 1}, {cards[1], 1}, {formula, 1}});
    setLayout(makeCardRow({{makeCard(left), 1}, {right, 1}}));

    const auto refreshDiagram = [=, &setup] {
        diagram->display(setup.config().rules.variant,
                         showFormula->isChecked() ? formula->pair() : PerSeat<Move>{});
    };
    const auto refresh = [=, &setup] {
        for (QWidget *card : cards)
            card->setHidden(showFormula->isChecked());
        formula->setVisible(showFormula->isChecked());
        formula->setVariant(setup.config().rules.variant);
        verbs->setText(verbPhrases(setup.config().rules.variant));
        showFormula->setText(tr("The formula that decides"));
    };
    connect(formula, &FormulaExplorer::pairChanged, this, refreshDiagram);
    connect(showFormula, &QCheckBox::toggled, this, refresh);
    connect(&setup, &MatchSetup::changed, this, refresh);
    keepTranslated(this, refresh);
}

QWidget *RulesPage::makeScoringCard()
{
    auto *grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(gutter);
    grid->addWidget(makeTitle([] { return tr("Scoring and length"); }), 0, 0, 1, 2);
    const auto addTerm = [grid](const char *term, const char *meaning) {
        const int row = grid->rowCount();
        for (int column = 0; QLabel * label : {withText(makeLabel("heading"), term),
                                               withText(makeParagraph(), meaning)}) {
            label->setAlignment(Qt::AlignTop);
            grid->addWidget(label, row, column++);
        }
    };
    addTerm(QT_TR_NOOP("Simple"), QT_TR_NOOP("The winner of a round gets 1 point."));
    addTerm(QT_TR_NOOP("Streak"),
            QT_TR_NOOP("A win gives +1, the second in a row +2 ★, and every later one +3 ★★. A "
                       "loss gives −1. A tie gives 0 and ends both streaks."));
    addTerm(QT_TR_NOOP("Best of N"),
            QT_TR_NOOP("Win more than half of N rounds. Ties do not count."));
    addTerm(QT_TR_NOOP("N rounds"), QT_TR_NOOP("The higher score wins. Ties count as rounds."));
    addTerm(QT_TR_NOOP("Free play"), QT_TR_NOOP("The higher score wins when you end the match."));
    grid->setRowStretch(grid->rowCount() - 1, 1);
    QWidget *card = makeCard(grid);
    card->setObjectName(u"scoringRules"_s);
    return card;
}

QWidget *RulesPage::makeKeysCard(const MatchSetup &setup)
{
    auto *grid = new QGridLayout;
    QLabel *shortcuts = withText(makeParagraph("muted"),
                                 QT_TR_NOOP("Ctrl+N new match · Ctrl+M mute · F11 full screen"));
    QWidget *card =
        makeCard(makeColumn(6, {makeTitle([] { return tr("Keys"); }), grid, shortcuts, Stretch{}}));

    const auto addCell = [&](QLabel *label, int row, Move move, const auto &text) {
        label->setAlignment(Qt::AlignCenter);
        grid->addWidget(label, row, static_cast<int>(move) + 1, Qt::AlignCenter);
        const auto refresh = [label, move, text, &setup] {
            label->setText(text());
            label->setVisible(isLegal(setup.config().rules.variant, move));
        };
        connect(&setup, &MatchSetup::changed, label, refresh);
        connect(&KeyboardLayout::instance(), &KeyboardLayout::changed, label, refresh);
        keepTranslated(label, refresh);
    };
    const auto addKeys = [&](const char *caption, PlayMode mode, Seat seat) {
        const int row = grid->rowCount();
        grid->addWidget(withText(makeLabel(), caption), row, 0);
        for (const Move move : allMoves) {
            QLabel *key = makeLabel("key");
            applyOnZoom(key, [key] { key->setFixedWidth(heightOfLines(2)); });
            addCell(key, row, move, [=] { return keyLabelFor(mode, seat, move); });
        }
    };
    for (const Move move : allMoves)
        addCell(makeLabel("muted"), 0, move, [move] { return Words::moveName(move); });
    addKeys(QT_TR_NOOP("Against a bot"), PlayMode::Solo, Seat::One);
    addKeys(QT_TR_NOOP("Player 1"), PlayMode::TwoPeople, Seat::One);
    addKeys(QT_TR_NOOP("Player 2"), PlayMode::TwoPeople, Seat::Two);
    return card;
}

} // namespace jokenpo
