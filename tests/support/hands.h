#pragma once

#include <QKeySequence>
#include <QPoint>

#include <optional>

class QWidget;

/// Clicks and keys go to a window, as a person's do. So Qt finds what lies under the pointer, and
/// what has the focus.
namespace hands {

/// `at` is within `widget`, and is its middle unless given.
void click(const QWidget* widget, std::optional<QPoint> at = {},
           Qt::MouseButton button = Qt::LeftButton);
void doubleClick(const QWidget* widget, std::optional<QPoint> at = {});

/// To the dialog that is open over `window`, if there is one. No timer fires meanwhile. `repeats`
/// are those that a keyboard sends while the key is down.
void press(QWidget& window, QKeyCombination keys, int repeats = 0);
/// Tabs, returns and escapes stand for their keys.
void type(QWidget& window, const QString& text);
/// Clicks the field, and types over all that it holds.
void retype(const QWidget* field, const QString& text);
void drop(const QWidget& onto, const QString& path);

} // namespace hands
