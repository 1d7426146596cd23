#pragma once

#include "ui/view/controls/view.h"

namespace coin {

class Button;
class Choices;
class Field;
class NumberField;
class Play;

/// New game: the coins, the players and the piles, checked as they are chosen and typed.
class NewGamePage : public View<> {
    Q_OBJECT

public:
    NewGamePage(ViewContext context, QWidget* parent);

private:
    struct Heading {
        QRectF area;
        QString text;
    };

    void showEvent(QShowEvent* event) override;
    void readState() override;
    void paint(Canvas& canvas) override;
    void keyPressEvent(QKeyEvent* event) override;

    void chooseCoins(int index);
    /// Reads the fields into `draft_`, or their first fault into `refusal_`.
    void check();
    void start();
    void offerChoices();
    QRectF headed(QRectF area, const QString& heading);
    void placeOwnCoins(const QRectF& card);
    void placePlayers(QRectF area);
    void placePiles(QRectF area);
    void placeFoot(QRectF area);
    void paintWays(Canvas& canvas) const;

    Play& play_;
    Game draft_;
    int preset_ = 0;
    Ending ending_ = Ending::LastMoveWins;
    Player first_ = Player::Alice;
    bool dealt_ = true;
    QString refusal_;
    bool choiceless_ = false;

    // In the order of the Tab key.
    Choices* coins_;
    std::array<NumberField*, 3> ownRules_; ///< The two coins and the target.
    PerPlayer<Field*> names_;
    PerPlayer<Choices*> kinds_;
    Choices* endings_ = nullptr;
    Choices* dealing_ = nullptr;
    std::array<NumberField*, 2> piles_{};
    Choices* starters_ = nullptr;
    Button* exit_ = nullptr;
    Button* back_ = nullptr;
    Button* go_ = nullptr;

    std::vector<Heading> headings_;
    QRectF titleArea_;
    QRectF remarkArea_;
    PerPlayer<QRectF> badges_;
};

} // namespace coin
