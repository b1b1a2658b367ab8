#include "ui/play/length_picker.h"

#include "model/settings/match_setup.h"
#include "text/words.h"
#include "ui/play/length_popup.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// After these chips comes free play, and then one that is shown only for any other length.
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

LengthPicker::LengthPicker(MatchSetup &setup, QWidget *parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_chips(new SegmentedControl(otherChip + 1, this))
    , m_more(makeButton(u"moreLengths"_s, "link"))
{
    m_chips->setObjectName(u"lengthChips"_s);
    m_chips->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    setLayout(makeRow(2));
    layout()->addWidget(m_chips);
    layout()->addWidget(m_more);

    connect(m_chips, &SegmentedControl::chosen, this, &LengthPicker::onChosen);
    connect(m_more, &QPushButton::clicked, this, &LengthPicker::openPopup);
    connect(&setup, &MatchSetup::changed, this, &LengthPicker::refresh);
    keepTranslated(this, [this] {
        m_chips->setAccessibleName(tr("Match length"));
        m_more->setText(tr("More…"));
        m_more->setToolTip(tr("Any other length, and the scoring"));
        refresh();
    });
}

void LengthPicker::onChosen(int chip)
{
    if (chip == otherChip)
        openPopup();
    else if (chip == freeChip)
        m_setup.setLength(Length::Free);
    else
        m_setup.setBestOf(bestOfChips.at(chip));
}

void LengthPicker::openPopup()
{
    if (!m_popup)
        m_popup = new LengthPopup(m_setup, this);
    m_popup->openBelow(this);
}

void LengthPicker::refresh()
{
    const MatchRules rules = m_setup.config().rules;
    const auto bestOf = [](int count) { return tr("Best of %L1").arg(count); };
    QStringList labels;
    for (int chip = 0; const int count : bestOfChips) {
        labels << (chip == 0 ? bestOf(count) : Words::number(count));
        m_chips->setSpokenLabel(chip++, bestOf(count));
    }
    labels << tr("Free play")
           << (rules.length == Length::BestOf ? bestOf(rules.count)
                                              : tr("%Ln round(s)", nullptr, rules.count));
    m_chips->setLabels(labels);
    m_chips->setCurrent(chipFor(rules));
    m_chips->setSegmentVisible(otherChip, chipFor(rules) == otherChip);
}

} // namespace jokenpo
