#pragma once

class QWidget;

namespace coin {

class Session;

/// Announces each move, refusal and result of `session` for as long as `view` is shown.
void narrate(Session& session, QWidget* view);

} // namespace coin
