#pragma once

#include "ui/model/session/activity.h"

namespace coin {

/// What the Why panel says, from top to bottom.
struct WhyText {
    Q_DECLARE_TR_FUNCTIONS(WhyText)

public:
    explicit WhyText(const Activity& activity);

    QString title;
    QString lead;
    QStringList boxed; ///< Lines that may hold marked coins.
    std::vector<Explanation::Row> rows;
    QString conclusion;
    QString spoken;
    bool offersMethods = false;

private:
    void work(const Game& game, Method method);
    void review(const Game& game, Method method, bool inRounds);
    void listWays(const Rules& rules);
    void recap(const Game& game);
};

} // namespace coin
