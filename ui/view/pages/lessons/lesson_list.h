#pragma once

#include "ui/view/pages/lessons/lessons_part.h"

namespace coin {

class Button;

/// A card for each lesson, and a button for each recent set.
class LessonList : public LessonsPart<> {
    Q_OBJECT

public:
    LessonList(ViewContext context, QWidget* parent);

private:
    struct Entry {
        Button* open;
        Button* restart;
        Lesson lesson{};
        QRectF card{};
    };

    void readState() override;
    void paint(Canvas& canvas) override;
    void placeEntry(Entry& entry, const QRectF& card);
    void placeSets(QRectF area);
    void paintEntry(Canvas& canvas, const Entry& entry) const;
    [[nodiscard]] qreal buttonHeight() const { return look().row(strongType) + px(16); }
    [[nodiscard]] QString footnote() const;

    QList<Entry> entries_;
    QList<Button*> sets_;
    Button* exit_ = nullptr;
    QRectF heading_;
    QRectF setsHeading_;
    QRectF footnote_;
};

} // namespace coin
