#pragma once

#include "ui/paint/view.h"
#include "ui/session/activities.h"

namespace coin {

/// Every activity, in the order of the toolbar.
[[nodiscard]] Activities::List makeActivities(Settings& settings, std::uint64_t seed);
/// The view that fills the felt for that activity.
[[nodiscard]] QWidget* makePage(ViewContext context);

} // namespace coin
