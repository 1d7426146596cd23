#include "engine/rules.h"

namespace coin {

Rules::Rules(Coins values, Count target, Ending ending)
    : values_(values), target_(target), ending_(ending), ways_(Ways::toMake(target, values)) {}

std::optional<Rules> Rules::make(Coins values, Count target, Ending ending) {
    for (const Count number : {values.first, values.second, target}) {
        if (number < 1 || number > maxValue) {
            return std::nullopt;
        }
    }
    const Rules rules(values, target, ending);
    if (rules.ways().empty()) {
        return std::nullopt;
    }
    return rules;
}

Rules Rules::classic(Ending ending) {
    return {{75, 10}, 115, ending};
}

Rules Rules::twoWays(Ending ending) {
    return {{25, 10}, 115, ending};
}

Rules Rules::fourWays(Ending ending) {
    return {{15, 10}, 115, ending};
}

} // namespace coin
