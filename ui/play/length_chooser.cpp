#include "ui/play/length_chooser.h"

#include "model/play/match_text.h"
#include "model/settings/match_setup.h"
#include "text/words.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// After these chips come free play, and any other length.
constexpr std::array bestOfChips{3, 5, 15};
constexpr int freeChip = bestOfChips.size();
constexpr int otherChip = freeChip + 1;

int chipFor(const MatchRules &rules)
{
    if (rules.length == Length::Free)
        return freeChip;
    const auto chip = std::ranges::find(bestOfChips, rules.count) - bestOfChips.begin();
    if (rules.length == Length::BestOf && chip < std::ssize(bestOfChips))
        return static_cast<int>(chip);
    return otherChip;
}

} // namespace

LengthChooser::LengthChooser(MatchSetup &setup, QWidget *parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_chips(new SegmentedControl(u"lengthChips"_s, otherChip + 1))
    , m_kind(new SegmentedControl(u"length"_s, 2))
    , m_count(makeNumberBox(u"count"_s, maxRounds))
    , m_scoring(new SegmentedControl(u"scoring"_s, allScorings.size()))
    , m_note(makeParagraph("muted"))
{

    QHBoxLayout *other = makeRow(8, {{m_kind, 1}, m_count});
    QHBoxLayout *scoring = makeRow(gutter, {m_scoring, {m_note, 1}});
    setLayout(makeColumn(8, {m_chips, other, scoring}));

    connect(m_chips, &SegmentedControl::chosen, this, &LengthChooser::onChipChosen);
    connect(m_kind, &SegmentedControl::chosen, this, [this](int index) {
        m_wantsOther = true;
        m_setup.setLength(static_cast<Length>(index));
    });
    connect(m_scoring, &SegmentedControl::chosen, this,
            [this](int index) { m_setup.setScoring(static_cast<Scoring>(index)); });
    connect(m_count, &QSpinBox::valueChanged, &setup, &MatchSetup::setCount);
    connect(&setup, &MatchSetup::changed, this, &LengthChooser::refresh);
    keepTranslated(this, [this] { retranslate(); });
}

void LengthChooser::hideEvent(QHideEvent * /*event*/)
{
    m_count->interpretText(); // A number that was still being typed counts.
    m_wantsOther = false;
    refresh();
}

void LengthChooser::onChipChosen(int chip)
{
    m_wantsOther = chip == otherChip;
    if (chip < freeChip)
        m_setup.setBestOf(bestOfChips.at(chip));
    else if (chip == freeChip)
        m_setup.setLength(Length::Free);
    else if (m_setup.config().rules.length == Length::Free)
        m_setup.setLength(Length::Rounds);
    refresh();
}

void LengthChooser::retranslate()
{
    QStringList labels;
    for (const int count : bestOfChips)
        labels << MatchText::length({.length = Length::BestOf, .count = count});
    m_chips->setLabels(labels << MatchText::length({}) << tr("Other"));
    m_chips->setAccessibleName(tr("Match length"));
    m_kind->setLabels({tr("Best of"), tr("Rounds")});
    m_count->setAccessibleName(tr("Number of rounds"));
    m_scoring->setAccessibleName(tr("Scoring"));
    m_scoring->setLabels(Words::scoringNames());
    refresh();
}

void LengthChooser::refresh()
{
    const MatchRules rules = m_setup.configBehindBet().rules;
    const bool showsOther =
        rules.length != Length::Free && (m_wantsOther || chipFor(rules) == otherChip);
    m_chips->setCurrent(showsOther ? otherChip : chipFor(rules));
    m_kind->setVisible(showsOther);
    m_count->setVisible(showsOther);
    m_kind->setCurrent(rules.length == Length::BestOf ? 0 : 1);
    {
        const QSignalBlocker blocker(m_count);
        m_count->setValue(rules.count);
    }

    // A best-of match always uses simple scoring.
    m_scoring->setVisible(rules.length != Length::BestOf);
    m_note->setVisible(rules.length != Length::BestOf);
    m_scoring->setCurrent(static_cast<int>(rules.scoring));
    m_note->setText(rules.scoring == Scoring::Streak
                        ? tr("Wins in a row give 1, 2 and then 3 points. A loss costs 1.")
                        : tr("A win gives 1 point."));
}

} // namespace jokenpo
