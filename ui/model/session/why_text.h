#pragma once

#include <QCoreApplication>
#include <QList>

namespace coin {

class Activity;

/// One method, as Why words it.
struct WhyText {
    Q_DECLARE_TR_FUNCTIONS(WhyText)

public:
    /// Both methods or, where there are choices, the plan. A finished game is worked from its
    /// start.
    [[nodiscard]] static QList<WhyText> of(const Activity& activity);

    QString title;
    QString steps;
    QString sum{};
    QString conclusion{};
};

} // namespace coin
