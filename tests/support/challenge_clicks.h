#pragma once

#include "challenges/rule_levels.h"
#include "support/window_driver.h"

namespace jokenpo::test {

/// Completes the sentence of the puzzle on the screen, and calls it.
inline void callRuleByClicks(WindowDriver &driver, const Rule &rule)
{
    const auto chooseAction = [&](const char *kind, const char *source, const Action &action) {
        driver.choose(kind, static_cast<int>(action.kind));
        if (action.hasSource())
            driver.choose(source, static_cast<int>(action.source));
    };
    chooseAction("thenKind", "thenSource", rule.then);
    if (rule.condition != Condition::None) {
        driver.choose("ruleCondition", static_cast<int>(rule.condition) - 1);
        chooseAction("otherwiseKind", "otherwiseSource", rule.otherwise);
    }
    driver.click("callIt");
}

} // namespace jokenpo::test
