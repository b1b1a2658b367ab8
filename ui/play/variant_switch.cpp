#include "ui/play/variant_switch.h"

#include "model/settings/match_setup.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

VariantSwitch::VariantSwitch(MatchSetup &setup, QWidget *parent)
    : ToggleSwitch(u"variant"_s, parent)
{
    const auto refresh = [this, &setup] {
        setChecked(setup.config().rules.variant == Variant::Spock);
    };
    refresh();
    connect(&setup, &MatchSetup::changed, this, refresh);
    connect(this, &QCheckBox::toggled, &setup,
            [&setup](bool on) { setup.setVariant(on ? Variant::Spock : Variant::Classic); });
    keepTranslated(this, [this] { setText(tr("Lizard && Spock")); });
}

} // namespace jokenpo
