#pragma once

#include "engine/rules.h"

#include <QCoreApplication>
#include <QPageSize>

namespace coin {

/// Problems and a blank map, then a worked key on a page of its own.
/// The rules, the number and the count of problems decide the content, on every machine.
struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    static constexpr int mostProblems = 20;
    static constexpr int highestNumber = 999'999;

    Rules rules = Rules::classic();
    int number = 1;
    int problems = 8;
    QPageSize::PageSizeId paper = QPageSize::A4;

    [[nodiscard]] QByteArray pdf() const;

private:
    [[nodiscard]] QString stamp() const;
    [[nodiscard]] QString questions(const std::vector<Coins>& deals) const;
    [[nodiscard]] QString key(const std::vector<Coins>& deals, int type) const;
    [[nodiscard]] QString working(Coins piles) const;
};

} // namespace coin
