#pragma once

#include "ui/model/session/bundle.h"

namespace coin {

/// A few words on the table, beside the turns that they are about.
struct Note {
    QString title;
    QString text;
    QString brief{}; ///< For where the text does not fit.
    std::vector<BundleGroup> pictures{};
};

} // namespace coin
