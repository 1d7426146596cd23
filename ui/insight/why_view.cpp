#include "ui/insight/why_view.h"

#include "ui/paint/button.h"
#include "ui/text/sentences.h"

namespace coin {

WhyView::WhyView(ViewContext context, qreal typeSize, QWidget* parent)
    : View(context, parent), typeSize_(typeSize),
      methods_{new Button(look(), this), new Button(look(), this)} {
    setFocusPolicy(Qt::TabFocus); // So that a screen reader can be made to read it.
    for (const Method method : {Method::Turns, Method::Rounds}) {
        Button* button = methods_.at(static_cast<std::size_t>(method));
        button->setCheckable(true);
        button->setTypeSize(smallType);
        connect(button, &Button::clicked, this, [this, method] {
            Preferences preferences = session().preferences();
            preferences.method = method;
            session().setPreferences(preferences);
        });
    }
}

void WhyView::readState() {
    const Method chosen = session().preferences().method;
    QRectF head(0, 0, width(), headHeight());
    for (const Method method : {Method::Rounds, Method::Turns}) {
        Button* button = methods_.at(static_cast<std::size_t>(method));
        button->setLabel(Explanation::title(method),
                         method == chosen ? Button::Tone::Strong : Button::Tone::Quiet);
        button->setChecked(method == chosen);
        place(button, cut(head, Qt::RightEdge, button->fittingWidth(), px(3)),
              rules().forced() && session().showsAnswers());
    }

    if (session().showsAnswers()) {
        const Explanation working(game(), chosen);
        steps_ = working.premise + u'\n' + working.steps.join(u'\n');
        sum_ = working.sum;
        conclusion_ = working.conclusion;
    } else {
        steps_ = Sentences::ways(rules());
        sum_ = tr("Who wins?");
        conclusion_ = session().locked()
                          ? tr("The working is hidden until the challenge is decided.")
                          : tr("The working is hidden. Press P to show it.");
    }
    describe(tr("Why"), QStringList{steps_, sum_, conclusion_}.join(u'\n'));
}

void WhyView::paint(Canvas& canvas) {
    QRectF area = bounds();
    const QRectF head = cut(area, Qt::TopEdge, headHeight(), px(8));
    const int room = methods_.front()->isVisible() ? methods_.front()->x() : width();
    if (widthOf(tr("Why"), look().type(strongType), true) < room) {
        canvas.text(head, tr("Why"), {strongType, look().text, true, flushLeft});
    }

    // The three parts shrink together, so that they keep their proportions.
    qreal size = typeSize_;
    const auto heights = [&] {
        const int type = look().type(size);
        return std::array{heightOf(steps_, area.width(), type),
                          heightOf(sum_, area.width() - px(12), look().type(size * 1.2), true) +
                              0.9 * type,
                          heightOf(conclusion_, area.width(), type), 0.6 * type};
    };
    auto parts = heights();
    while (parts[0] + parts[1] + parts[2] + 2 * parts[3] > area.height() &&
           look().type(size * 1.2) > look().smallestType) {
        size *= 0.94;
        parts = heights();
    }
    const Type sentences{size, look().text, false, Qt::AlignLeft | Qt::AlignTop};
    canvas.text(cut(area, Qt::TopEdge, parts[0], parts[3]), steps_, sentences);
    const QRectF box = cut(area, Qt::TopEdge, parts[1], parts[3]);
    canvas.card(box, look().card);
    canvas.text(inset(box, px(6), 0), sum_, {size * 1.2, look().text, true});
    canvas.text(area, conclusion_, sentences);
    if (hasFocus()) {
        canvas.focusRing(box);
    }
}

} // namespace coin
