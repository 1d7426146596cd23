#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/table/bundle_line.h"

namespace coin {

/// All that a note says and shows, in words.
[[nodiscard]] QString spokenOf(const Note& note);

/// The prompt's note: its pictures on the left, and as many of its words as fit beside them.
class NoteView : public PaintedView<> {
    Q_OBJECT

public:
    NoteView(Activity& activity, QWidget* parent);

    /// What the words need, for a note with no pictures.
    [[nodiscard]] int heightOfWords(int width) const;
    /// Meanwhile it keeps its room, and paints nothing.
    void holdBack(bool held);

private:
    struct Words {
        QString title;
        QString text;
        qreal size = bodyType;
    };

    void readState() override;
    void paint(Canvas& canvas) override;
    [[nodiscard]] qreal heightOfTitle(const Words& words, qreal width) const;
    [[nodiscard]] qreal heightOfAll(const Words& words, qreal width) const;

    BundleLine pictures_;
    Words words_;
    QRectF wordsArea_;
    bool heldBack_ = false;
};

} // namespace coin
