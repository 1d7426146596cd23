#pragma once

#include "engine/rules.h"

#include <QCoreApplication>

namespace coin {

/// Rules as they stand while they are being chosen, when they may have no way.
struct RulesChoice {
    Q_DECLARE_TR_FUNCTIONS(RulesChoice)

public:
    /// The index of any other coins, after the presets.
    static constexpr int ownCoins = 3;

    Coins values;
    Count target = 0;
    Ending ending = Ending::LastMoveWins;

    [[nodiscard]] static RulesChoice of(const Rules& rules) {
        return {rules.values(), rules.target(), rules.ending()};
    }
    [[nodiscard]] static QStringList presetNames();
    [[nodiscard]] int preset() const;
    /// "Two ways"
    [[nodiscard]] QString coinsName() const;
    /// "Two ways, upside down"
    [[nodiscard]] QString name() const;
    /// With the same ending.
    [[nodiscard]] RulesChoice withPreset(int index) const;
    /// Throws BadInput.
    [[nodiscard]] Rules checked() const;

    friend bool operator==(const RulesChoice&, const RulesChoice&) = default;
};

} // namespace coin
