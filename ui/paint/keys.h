#pragma once

class QKeyEvent;

namespace coin {

/// The key as a US keyboard labels it, where the layout has no such digit or Latin letter there:
/// the French and Czech number rows, and Russian and Greek letters.
[[nodiscard]] int usualKey(const QKeyEvent& event);

} // namespace coin
