#pragma once

#include "ui/widgets/toggle_switch.h"

namespace jokenpo {

class MatchSetup;

/// The Lizard & Spock toggle, bound to a set-up.
class VariantSwitch : public ToggleSwitch
{
    Q_OBJECT

public:
    explicit VariantSwitch(MatchSetup &setup, QWidget *parent = nullptr);
};

} // namespace jokenpo
