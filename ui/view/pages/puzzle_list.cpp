#include "ui/view/pages/puzzle_list.h"

#include "ui/model/text/fill.h"
#include "ui/view/draw/coin_art.h"

#include <QtMath>

namespace coin {

PuzzleList::PuzzleList(ViewContext context, QWidget* parent)
    : View(context, parent), puzzles_(dynamic_cast<Puzzles&>(context.activity)),
      go_(new Button(look(), this)), switch_(new Button(look(), this)),
      exit_(new FullScreenExit(context.background, this)) {
    setFocusPolicy(Qt::ClickFocus);
    switch_->setTypeSize(bodyType);
    connect(go_, &Button::clicked, this, [this] { puzzles_.open(*next_); });
    connect(switch_, &Button::clicked, this, [this] {
        own_ = !own_;
        refresh();
    });
}

void PuzzleList::showEvent(QShowEvent* /*event*/) {
    own_ = puzzles_.place().chapter == 0;
    readState();
}

void PuzzleList::readState() {
    if (puzzles_.atTable()) {
        return;
    }
    own_ = own_ && puzzles_.hasOwnSet();
    next_ = puzzles_.unsolved(own_);
    QRectF area = inset(bounds(), std::max(px(20), (width() - px(1080)) / 2), px(14));
    titleArea_ = cut(area, Qt::TopEdge, look().row(largeType) + px(6), px(8));
    placeFoot(cut(area, Qt::BottomEdge, look().row(strongType) + px(22), px(12)));

    const int rows = own_ ? 1 : Chapter::count();
    const qreal tall = (area.height() + px(9)) / rows - px(9);
    std::size_t used = 0;
    int solved = 0;
    shelves_.clear();
    for (int row = 1; row <= rows; ++row) {
        const int number = own_ ? 0 : row;
        const QRectF whole = cut(area, Qt::TopEdge, tall, px(9));
        QRectF cells = inset(whole, px(14), std::min(px(12), 0.12 * tall));
        const qreal words = std::max(0.44 * cells.width(),
                                     std::min(0.56 * cells.width(), 22.0 * look().smallestType));
        shelves_.push_back({puzzles_.chapter(number), whole,
                            own_ ? cut(cells, Qt::TopEdge, px(56), px(10))
                                 : cut(cells, Qt::LeftEdge, words, px(10))});
        solved += puzzles_.progress().solvedIn(shelves_.back().chapter);
        placeCells(number, cells, used);
    }
    for (std::size_t index = used; index < cells_.size(); ++index) {
        place(cells_[index], {}, false);
    }
    tally_ = fill(tr("%1 of %2 solved"), solved, static_cast<Count>(used));
    describe(tr("Puzzles"), tally_);
}

void PuzzleList::placeFoot(QRectF area) {
    if (next_) {
        go_->setLabel(own_ ? fill(tr("Go on with %1"), next_->number)
                           : fill(tr("Go on with %1.%2"), next_->chapter, next_->number),
                      Button::Tone::Alice);
    }
    switch_->setLabel(own_ ? tr("The chapters") : tr("Your teacher's set"));
    const auto put = [&](Button* button, bool shown, qreal least) {
        place(button,
              shown ? cut(area, Qt::RightEdge, std::max(button->fittingWidth() + px(8), least),
                          px(10))
                    : QRectF(),
              shown);
    };
    put(go_, next_.has_value(), px(230));
    put(switch_, puzzles_.hasOwnSet(), 0);
    put(exit_, look().presenting, 0);
    legendArea_ = area;
}

void PuzzleList::placeCells(int chapter, QRectF area, std::size_t& used) {
    const Chapter& shown = shelves_.back().chapter;
    columns_ = own_ ? std::max(8, qCeil(std::sqrt(shown.size() * 1.6))) : shown.size();
    const int rows = (shown.size() + columns_ - 1) / columns_;
    const qreal gap = px(shown.size() > 60 ? 3 : 9);
    const QSizeF pitch((area.width() + gap) / columns_,
                       std::min((area.height() + gap) / rows, px(90)));
    for (int index = 0; index < shown.size(); ++index) {
        if (used == cells_.size()) {
            auto* added = cells_.emplace_back(new PuzzleCell(look(), this));
            connect(added, &Button::clicked, this, [this, added] { puzzles_.open(added->place); });
        }
        PuzzleCell* cell = cells_[used++];
        const Puzzles::Place at{chapter, index + 1};
        const int row = index / columns_;
        cell->display(at, puzzles_.progress().of({shown.set, index}), at == next_);
        place(cell,
              {area.topLeft() + QPointF(index % columns_ * pitch.width(), row * pitch.height()),
               pitch - QSizeF(gap, gap)});
    }
}

void PuzzleList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !event->isAutoRepeat() && next_) {
        puzzles_.open(*next_);
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        const std::array steps{-1, -columns_, 1, columns_};
        const auto focused = std::ranges::find_if(cells_, &QWidget::hasFocus);
        const auto start =
            std::ranges::find(cells_, next_.value_or(cells_.front()->place), &PuzzleCell::place);
        const std::ptrdiff_t to =
            focused == cells_.end()
                ? start - cells_.begin()
                : focused - cells_.begin() + steps.at(static_cast<std::size_t>(key - Qt::Key_Left));
        if (to >= 0 && to < std::ssize(cells_) && cells_.begin()[to]->isVisible()) {
            cells_.begin()[to]->setFocus();
        }
    } else {
        event->ignore();
    }
}

void PuzzleList::paint(Canvas& canvas) {
    canvas.text(titleArea_, tr("Puzzles"), {largeType, look().text, true, flushLeft});
    canvas.text(titleArea_, tally_, {strongType, look().text, true, flushRight});
    for (const Shelf& shelf : shelves_) {
        paintShelf(canvas, shelf);
    }
    QRectF area = legendArea_;
    for (const Progress::Mark mark : {Progress::Mark::Star, Progress::Mark::Solved}) {
        const QString meaning =
            mark == Progress::Mark::Star ? tr("first try, no hint") : tr("solved");
        const qreal side = look().row(bodyType);
        const qreal wide = widthOf(meaning, look().type(bodyType));
        if (side + px(6) + wide <= area.width()) {
            drawMark(canvas, squareAt(cut(area, Qt::LeftEdge, side, px(6)).center(), side), mark);
            canvas.text(cut(area, Qt::LeftEdge, wide, px(22)), meaning, {bodyType, look().muted});
        }
    }
}

void PuzzleList::paintShelf(Canvas& canvas, const Shelf& shelf) const {
    canvas.card(shelf.area, look().card);
    QRectF area = shelf.heading;
    drawCoinPair(canvas, cut(area, Qt::LeftEdge, std::min(px(98), 1.8 * area.height()), px(16)),
                 shelf.chapter.set.rules.values());
    const qreal below = shelf.chapter.subtitle.isEmpty() ? 0 : look().row(bodyType);
    area = inset(area, 0, (area.height() - look().row(strongType) - below) / 2);
    canvas.text(cut(area, Qt::TopEdge, look().row(strongType)), shelf.chapter.title,
                {strongType, look().text, true, flushLeft});
    canvas.text(area, shelf.chapter.subtitle, {bodyType, look().muted, false, flushLeft});
}

} // namespace coin
