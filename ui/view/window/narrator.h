#pragma once

class QWidget;

namespace coin {

class Activity;

/// Announces each move, refusal and result of `activity` for as long as `view` is shown.
void narrate(Activity& activity, QWidget* view);
/// Says where the activity stands, for a player who has just turned to it.
void introduce(Activity& activity, QWidget* view);

} // namespace coin
