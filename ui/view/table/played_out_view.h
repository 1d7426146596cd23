#pragma once

#include "ui/view/controls/view.h"

namespace coin {

/// Draws the note's choices, a line of cards for each. Where room is short, it says less on each
/// card rather than cut one off. While it stands for Why, it also leads to the map.
class PlayedOutView : public PaintedView<> {
    Q_OBJECT

public:
    PlayedOutView(Activity& activity, QWidget* parent);

    /// The heights in which the lines are at ease, and in which they can just be read.
    [[nodiscard]] int roomyHeight() const;
    [[nodiscard]] int leastHeight() const;

private:
    /// From the fullest to the shortest.
    enum class Wording { Full, BriefEnds, NoLabels, ClosedUp, BriefReplies, Brief, Folded };
    struct Fit {
        Wording wording = Wording::Full;
        qreal size = smallType; ///< Of the type.
    };

    void readState() override;
    void paint(Canvas& canvas) override;
    void paintLine(Canvas& canvas, QRectF area, const PlayedOut::Line& line) const;
    void paintCard(Canvas& canvas, QRectF area, const PlayedOut::Card& card,
                   const QString& words) const;

    [[nodiscard]] const PlayedOut* picture() const;
    [[nodiscard]] int heightWith(qreal line) const;
    [[nodiscard]] qreal titleHeight() const;
    [[nodiscard]] QRectF linesArea() const;
    [[nodiscard]] qreal lineHeight() const;
    void findFit();
    [[nodiscard]] QString wordsOf(const PlayedOut::Line& line, std::size_t index) const;
    [[nodiscard]] qreal widthOfCard(const PlayedOut::Line& line, std::size_t index) const;
    /// Measures the labels and the first cards, which stand in columns. Gives the longest line.
    qreal measure();

    Button* map_ = addButton(tr("Map"), intent::Show{Aid::Map});
    Fit fit_;
    std::vector<PlayedOut::Line> lines_;
    qreal labelWidth_ = 0;
    qreal choiceWidth_ = 0;
};

} // namespace coin
