#pragma once

class QString;
class QWidget;

namespace coin {

/// Gives painted views a role, and their description as a value. Call once, before any widget.
void installAccessibility();

/// Has a screen reader speak `sentence`. Of several sent together, only the last is spoken.
void announce(QWidget* from, const QString& sentence);

} // namespace coin
