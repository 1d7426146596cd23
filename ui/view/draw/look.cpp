#include "ui/view/draw/look.h"

#include <array>

namespace coin {

Look Look::felt() {
    return {.ground = 0x184438,
            .strip = 0x0C2420,
            .card = 0x10302A,
            .well = 0x1F4D42,
            .line = 0x6F9489,
            .text = 0xFFFFFF,
            .muted = 0xC5D8D1,
            .warning = 0xFFC2B8,
            .success = 0x8FE3B0,
            .accent = {0xF9B040, 0x78C6F2}};
}

Look Look::white() {
    return {.ground = 0xFFFFFF,
            .strip = 0xF0F2F1,
            .card = 0xF0F2F1,
            .well = 0xDDE2E0,
            .line = 0x74817C,
            .text = 0x111A17,
            .muted = 0x3F4B47,
            .warning = 0xA3200F,
            .success = 0x0B6134,
            .accent = {0x8A4B00, 0x0B5C8E}};
}

QColor Look::colour(Ink use) const {
    const std::array byInk{text, muted, warning, accent.alice, accent.bob, ink};
    return byInk.at(static_cast<std::size_t>(use));
}

} // namespace coin
