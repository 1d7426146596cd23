#pragma once

#include "ui/paint/view.h"

namespace coin {

class AnySizeView;
class Button;
class Lesson;
class MapView;
class ResultsView;
class Table;
class WhyView;

/// A lesson page: its question above the real table or map, and its answer below.
class LessonView : public View<> {
    Q_OBJECT

public:
    LessonView(Lesson& lesson, Surface& surface);

signals:
    void left();

private:
    void noteChange(Change change) override;
    void readState() override;
    void paint(Canvas& canvas) override;
    void announceNews();
    void placeScene(QRectF area);
    void placeButtons(QRectF area);

    Lesson& lesson_;
    Table* table_;
    ResultsView* results_;
    MapView* map_;
    WhyView* why_;
    AnySizeView* anySize_;
    Button* previous_;
    Button* next_;
    Button* leave_;
    QRectF titleArea_;
    QRectF questionArea_;
    QRectF answerArea_;
    QRectF dotsArea_;
    QString spokenQuestion_;
    QString spokenAnswer_;
};

} // namespace coin
