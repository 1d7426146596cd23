#include "ui/model/session/rules_choice.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"

namespace coin {

QStringList RulesChoice::presetNames() {
    return {tr("Classic"), tr("Two ways"), tr("Four ways"), tr("Your own")};
}

int RulesChoice::preset() const {
    for (int index = 0; index < ownCoins; ++index) {
        if (withPreset(index) == *this) {
            return index;
        }
    }
    return ownCoins;
}

QString RulesChoice::coinsName() const {
    return preset() == ownCoins ? tr("Own coins") : presetNames().at(preset());
}

QString RulesChoice::name() const {
    return ending == Ending::LastMoveLoses ? fill(tr("%1, upside down"), coinsName()) : coinsName();
}

RulesChoice RulesChoice::withPreset(int index) const {
    constexpr std::array presets{Rules::classic, Rules::twoWays, Rules::fourWays};
    static_assert(presets.size() == ownCoins);
    if (index == ownCoins) {
        return *this;
    }
    const auto makeRules = presets.at(static_cast<std::size_t>(index));
    return of(makeRules(ending));
}

Rules RulesChoice::checked() const {
    return Input::rules(values, target, ending);
}

} // namespace coin
