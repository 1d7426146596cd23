#include "ui/view/draw/look.h"

#include <array>

namespace coin {

Look Look::felt() {
    Look look;
    look.ground = 0x184438;
    look.strip = 0x0C2420;
    look.card = 0x10302A;
    look.well = 0x1F4D42;
    look.line = 0x6F9489;
    look.text = 0xFFFFFF;
    look.muted = 0xC5D8D1;
    look.warning = 0xFFC2B8;
    look.accent = {0xF9B040, 0x78C6F2};
    return look;
}

Look Look::white() {
    Look look;
    look.ground = 0xFFFFFF;
    look.strip = look.card = 0xF0F2F1;
    look.well = 0xDDE2E0;
    look.line = 0x74817C;
    look.text = 0x111A17;
    look.muted = 0x3F4B47;
    look.warning = 0xA3200F;
    look.accent = {0x8A4B00, 0x0B5C8E};
    return look;
}

QColor Look::colour(Ink use) const {
    return std::array{text, muted, warning, accent.alice, accent.bob, ink}.at(
        static_cast<std::size_t>(use));
}

} // namespace coin
