#include "ui/model/players/ledger.h"

namespace coin {

Count Ledger::editsFrom(const QString& window) const {
    const auto found = std::ranges::find(receipts, window, &Receipt::window);
    return found == receipts.end() ? 0 : found->edits;
}

void Ledger::apply(const Edits& edits) {
    // A window needs its receipt only from one of its saves to the next.
    constexpr qsizetype mostReceipts = 50;
    const Count held = std::max<Count>(editsFrom(edits.window) - edits.before, 0);
    if (held >= edits.list.size()) {
        return;
    }
    for (const RosterEdit& edit : edits.list.sliced(held)) {
        edit(roster);
        ++age;
    }
    receipts.removeIf([&](const Receipt& each) { return each.window == edits.window; });
    receipts.append({edits.window, edits.before + edits.list.size()});
    if (receipts.size() > mostReceipts) {
        receipts.removeFirst();
    }
}

} // namespace coin
