#pragma once

#include <QImage>

namespace coin {

class Activity;

enum class Subject { Table, Bundles, Map };

/// False where the picture would give away what the activity is hiding, or no piles are in view.
[[nodiscard]] bool canPicture(const Activity& activity, Subject subject);
/// Without controls, and sharp enough for a slide on a 4K screen.
[[nodiscard]] QImage pictureOf(Activity& activity, Subject subject);

} // namespace coin
