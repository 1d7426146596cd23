#include "ui/model/session/rules_choice.h"

#include "ui/model/text/input.h"

namespace coin {

QStringList RulesChoice::presetNames() {
    return {tr("Classic"), tr("Two ways"), tr("Four ways"), tr("Your own")};
}

int RulesChoice::preset() const {
    int index = 0;
    while (withPreset(index) != *this) {
        ++index;
    }
    return index;
}

RulesChoice RulesChoice::withPreset(int index) const {
    constexpr std::array presets{Rules::classic, Rules::twoWays, Rules::fourWays};
    return index < ownCoins ? of(presets.at(static_cast<std::size_t>(index))(ending)) : *this;
}

Rules RulesChoice::checked() const {
    return Input::rules(values, target, ending);
}

} // namespace coin
