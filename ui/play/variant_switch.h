#pragma once

#include "ui/widgets/toggle_switch.h"

namespace jokenpo {

class MatchSetup;

/// The Lizard & Spock switch. It stays in sync with the variant in a MatchSetup.
class VariantSwitch : public ToggleSwitch
{
    Q_OBJECT

public:
    explicit VariantSwitch(MatchSetup &setup, QWidget *parent = nullptr);
};

} // namespace jokenpo
