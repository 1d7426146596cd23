#pragma once

#include <QStringList>

class QWidget;

namespace coin {

/// The object name that makes a button a tab.
inline constexpr const char* tabName = "tab";
/// The object name that makes a painted view a list. Its children are the items.
inline constexpr const char* listName = "list";

/// Gives painted views and checkable buttons their roles, and views their description as a value.
/// Call once, before any widget.
void installAccessibility();

/// Joins lines so that a voice pauses between them. Empty and repeated ones are dropped.
[[nodiscard]] QString paragraph(const QStringList& lines);

/// For a widget whose words change. Qt would report even those that stay the same, and a screen
/// reader that falls behind with such reports drops announcements.
void describeWidget(QWidget* widget, const QString& name, const QString& description = {});

/// Has a screen reader speak `sentence`, after whatever else is changing. Of several sent together,
/// only the last is spoken.
void announce(QWidget* from, const QString& sentence);

} // namespace coin
