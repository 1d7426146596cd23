#include "ui/view/table/note_view.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/accessibility.h"

namespace coin {

QString spokenOf(const Note& note) {
    QStringList lines{note.title};
    if (note.choices) {
        lines << note.choices->spoken();
    }
    for (const BundleGroup& group : note.pictures) {
        QStringList cards;
        for (const Bundle& bundle : group.bundles) {
            cards << bundle.spoken;
        }
        const QString both = cards.size() == 2
                                 ? fill(NoteView::tr("%1, plus %2"), cards[0], cards[1])
                                 : cards.value(0);
        lines << fill(NoteView::tr("%1: %2"), both,
                      group.brief.isEmpty() ? group.label : group.brief);
    }
    return paragraph(lines << note.text.split(u'\n'));
}

NoteView::NoteView(Activity& activity, QWidget* parent) : PaintedView(activity, parent) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

qreal NoteView::heightOfTitle(const Words& words, qreal width) const {
    const qreal height = heightOf(words.title, width, look().type(headingType), true);
    return height + (words.title.isEmpty() ? 0 : space(smallGap));
}

qreal NoteView::heightOfAll(const Words& words, qreal width) const {
    return heightOfTitle(words, width) + heightOf(words.text, width, look().type(words.size));
}

int NoteView::heightOfWords(int width) const {
    Q_ASSERT(prompt().note);
    const Note& note = prompt().note.value();
    const qreal words =
        heightOfAll({note.title, note.text, strongType}, width - 2 * space(largeGap));
    return qCeil(words + 2 * space(usualGap)) + 1;
}

void NoteView::readState() {
    if (!prompt().note) {
        return;
    }
    const Note& note = *prompt().note;
    describe(tr("Explanation"), spokenOf(note));
    QRectF whole = inset(bounds(), space(largeGap), space(note.isReminder ? tinyGap : usualGap));
    const qreal labelHeight = look().lineHeight(bodyType) + space(smallGap + tinyGap);
    const qreal widest = std::max(BundleLine::widthFor(whole.height() - labelHeight, rules()),
                                  4.6 * look().smallestType);
    wordsArea_ = whole;
    QRectF room;
    // Fewer cards that can be read are better than all of them.
    const qreal mostRoom = 0.52 * whole.width();
    std::vector<BundleGroup> pictures = note.pictures;
    while (pictures.size() > 1 &&
           BundleLine::lengthOf(pictures, 3.4 * look().smallestType, look()) > mostRoom) {
        pictures.pop_back();
    }
    if (!pictures.empty()) {
        const qreal length = BundleLine::lengthOf(pictures, widest, look());
        if (note.isReminder) {
            const qreal both =
                length + 2 * space(largeGap) + widthOf(note.text, look().type(strongType));
            whole = inset(whole, std::max((whole.width() - both) / 2, 0.0), 0);
            wordsArea_ = whole;
        }
        room = cut(wordsArea_, Qt::LeftEdge, std::min(length, mostRoom), 1.5 * space(largeGap));
        room.setBottom(room.bottom() + space(note.isReminder ? 0 : smallGap));
    }

    const QString brief = note.brief.isEmpty() ? note.text : note.brief;
    // From the fullest to the shortest.
    const std::vector<Words> wordings{{note.title, note.text, strongType},
                                      {note.title, note.text},
                                      {note.title, brief},
                                      {{}, brief}};
    const auto fitsBeside = [&](const Words& words) {
        return heightOfAll(words, wordsArea_.width()) <= wordsArea_.height() + space(usualGap);
    };
    if (std::ranges::none_of(wordings, fitsBeside)) {
        wordsArea_ = whole; // The words matter more than their pictures.
        room = {};
    }
    const auto found = std::ranges::find_if(wordings, fitsBeside);
    words_ = found == wordings.end() ? wordings.back() : *found;
    pictures_ = room.isEmpty() ? BundleLine()
                               : BundleLine(pictures, rules(), {room, widest, labelHeight}, look());
}

void NoteView::holdBack(bool held) {
    heldBack_ = held;
    update();
}

void NoteView::paint(Canvas& canvas) {
    if (heldBack_) {
        return;
    }
    if (prompt().note && !prompt().note->isReminder) {
        canvas.card(bounds(), look().well);
    }
    pictures_.paint(canvas, game());
    const qreal tall = std::min<qreal>(heightOfAll(words_, wordsArea_.width()), height());
    QRectF area = inset(wordsArea_, 0, (wordsArea_.height() - tall) / 2);
    canvas.text(cut(area, Qt::TopEdge, heightOfTitle(words_, area.width())), words_.title,
                {headingType, look().text, true, Qt::AlignLeft | Qt::AlignTop});
    canvas.text(area, words_.text, {words_.size, look().text, false, flushLeft});
}

} // namespace coin
