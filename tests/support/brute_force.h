#pragma once

#include <cstddef>
#include <utility>
#include <vector>

/// The plain table over all piles up to a size. It shares no code with the engine.
class BruteForce {
public:
    BruteForce(int a, int b, int target, bool lastMoveLoses, int maxX, int maxY)
        : height_(static_cast<std::size_t>(maxY) + 1),
          wins_((static_cast<std::size_t>(maxX) + 1) * height_) {
        for (int i = 0; i * a <= target; ++i) {
            if ((target - i * a) % b == 0) {
                ways.emplace_back(i, (target - i * a) / b);
            }
        }
        for (int x = 0; x <= maxX; ++x) {
            for (int y = 0; y <= maxY; ++y) {
                wins_[cell(x, y)] = search(x, y, lastMoveLoses) ? 1 : 0;
            }
        }
    }

    [[nodiscard]] bool wins(int x, int y) const { return wins_[cell(x, y)] != 0; }

    std::vector<std::pair<int, int>> ways;

private:
    [[nodiscard]] std::size_t cell(int x, int y) const {
        return static_cast<std::size_t>(x) * height_ + static_cast<std::size_t>(y);
    }

    [[nodiscard]] bool search(int x, int y, bool lastMoveLoses) const {
        bool stuck = true;
        for (const auto& [i, j] : ways) {
            if (i <= x && j <= y) {
                if (!wins(x - i, y - j)) {
                    return true;
                }
                stuck = false;
            }
        }
        return stuck && lastMoveLoses;
    }

    std::size_t height_;
    std::vector<unsigned char> wins_;
};
