#include "ui/model/session/intent.h"

namespace coin {

std::optional<Right> rightNeededBy(const Intent& intent) {
    const auto rightOf = []<typename Kind>(const Kind& /*kind*/) -> std::optional<Right> {
        if constexpr (requires { Kind::needs; }) {
            return Kind::needs;
        } else {
            return std::nullopt;
        }
    };
    return std::visit(rightOf, intent);
}

} // namespace coin
