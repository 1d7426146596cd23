#pragma once

#include "ui/model/session/bundle.h"
#include "ui/model/session/played_out.h"

namespace coin {

/// A few words on the table, beside the turns that they are about.
struct Note {
    /// A note that is only that picture.
    [[nodiscard]] static Note of(const PlayedOut& picture) {
        return {.title = picture.title, .text = {}, .choices = picture};
    }

    QString title;
    QString text;
    QString brief{}; ///< For where the text does not fit.
    std::vector<BundleGroup> pictures{};
    std::optional<PlayedOut> choices{};
    bool isReminder = false; ///< A picture and one line, on the bare table.
};

} // namespace coin
