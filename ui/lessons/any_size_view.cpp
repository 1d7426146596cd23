#include "ui/lessons/any_size_view.h"

#include "engine/solver.h"
#include "ui/lessons/lesson.h"
#include "ui/paint/count_edit.h"
#include "ui/text/fill.h"
#include "ui/text/sentences.h"

namespace coin {
namespace {

constexpr qreal typeSize = 21;
constexpr Count secondsInYear = 31'557'600;

} // namespace

AnySizeView::AnySizeView(ViewContext context, const Lesson& lesson, QWidget* parent)
    : View(context, parent), lesson_(lesson) {
    for (const Pile pile : bothPiles) {
        auto* field = new CountEdit(look(), maxPile, this);
        fields_.at(static_cast<std::size_t>(pile)) = field;
        connect(field, &CountEdit::counted, this, [this, pile](Count count) {
            piles_[pile] = count;
            refresh();
        });
        connect(field, &CountEdit::done, this, [this] { returnFocus(); });
        connect(field, &CountEdit::refused, this, [this](const QString& reason) {
            session().tell({reason, true});
        });
    }
}

QRectF AnySizeView::column(Pile pile) const {
    QRectF second = bounds();
    const QRectF first = cut(second, Qt::LeftEdge, second.width() / 2 - px(7), px(14));
    return pile == Pile::First ? first : second;
}

QString AnySizeView::byPlaying() const {
    if (lesson_.revealed() < 1) {
        return "?";
    }
    const Count turns = countTurns(rules(), piles_).value_or(TurnCount{}).turns;
    const Count years = (turns + secondsInYear / 2) / secondsInYear;
    return Sentences::turns(turns) + "\n\n" +
           (turns < secondsInYear
                ? fill(tr("At one a second: %1 second(s)", nullptr, plural(turns)), turns)
                : fill(tr("At one a second: about %1 year(s)", nullptr, plural(years)), years));
}

QString AnySizeView::byDividing() const {
    if (lesson_.revealed() < 2) {
        return "?";
    }
    const Game huge{Match(rules(), piles_)};
    return fill(tr("The smaller of %1 and %2 ÷ %3"), piles_.first, piles_.second,
                rules().ways().front().second) +
           "\n\n" + (huge.match.over() ? Sentences::turns(0) : Sentences::reason(huge)) + "\n\n" +
           Sentences::verdict(huge);
}

void AnySizeView::readState() {
    for (const Pile pile : bothPiles) {
        CountEdit* field = fields_.at(static_cast<std::size_t>(pile));
        QRectF area = column(pile).adjusted(0, look().row(typeSize), 0, 0);
        field->display(piles_[pile], typeSize);
        field->setAccessibleName(fill(tr("Number of %1"), Sentences::pileName(rules(), pile)));
        place(field, cut(area, Qt::TopEdge, 1.5 * look().row(typeSize)));
    }
    describe(tr("Playing against dividing"),
             lesson_.revealed() == 0 ? QString()
                                     : (lesson_.answered() ? byDividing() : byPlaying()));
}

void AnySizeView::paint(Canvas& canvas) {
    for (const Pile pile : bothPiles) {
        const bool playing = pile == Pile::First;
        QRectF area = column(pile);
        canvas.text(
            cut(area, Qt::TopEdge, look().row(typeSize), 1.5 * look().row(typeSize) + px(16)),
            fields_.at(static_cast<std::size_t>(pile))->accessibleName(),
            {typeSize - 3, look().muted});
        canvas.card(area, look().card);
        area = inset(area, px(12), px(10));
        canvas.text(cut(area, Qt::TopEdge, look().row(typeSize)),
                    playing ? tr("By playing") : tr("By one division"),
                    {typeSize, look().muted, true});
        canvas.text(area, playing ? byPlaying() : byDividing(), {typeSize, look().text});
    }
}

} // namespace coin
