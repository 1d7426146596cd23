#pragma once

#include "ui/view/pages/lessons/lessons_part.h"

namespace coin {

class CardsView;
class LessonBar;
class LessonMap;
class ResultsView;
class RowView;
class Table;

/// The open page of a lesson: its question or answer, above its scene and the buttons.
class LessonView : public LessonsPart<> {
    Q_OBJECT

public:
    LessonView(ViewContext context, QWidget* parent);

private:
    void noteChange(Change change) override;
    void readState() override;
    void paint(Canvas& canvas) override;
    void showEvent(QShowEvent* event) override;
    void placeScene(QRectF area);
    void announceNews(bool afterMove);
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString detail() const;
    [[nodiscard]] qreal heightOfHeadline(const QString& headline) const;
    [[nodiscard]] qreal heightOfDetail(const QString& detail) const;

    // In the order of the Tab key.
    Table* table_;
    ResultsView* results_;
    RowView* row_;
    LessonMap* map_;
    CardsView* cards_;
    LessonBar* bar_;
    QRectF titleArea_;
    QRectF wordsArea_;
    QStringList spoken_;
};

} // namespace coin
