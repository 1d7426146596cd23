#pragma once

#include <QTimer>

namespace coin {

/// Holds off the screen saver for as long as it exists.
class KeepAwake {
public:
    KeepAwake();
    ~KeepAwake();
    Q_DISABLE_COPY_MOVE(KeepAwake)

private:
    QTimer nudge_;
};

} // namespace coin
