#include "ui/view/pages/pupil_page.h"

#include "ui/model/text/input.h"
#include "ui/view/controls/button.h"
#include "ui/view/controls/field.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"

#include <QKeyEvent>

namespace coin {

PupilPage::PupilPage(Puzzles& puzzles, QWidget* parent)
    : View(puzzles, parent), set_(new Label({strongType, Ink::Muted, true, Qt::AlignCenter}, this)),
      question_(new Label({largeType, Ink::Text, true, Qt::AlignCenter}, this)),
      notice_(new Label({.align = Qt::AlignCenter, .lines = 2}, this)), name_(new Field(this)),
      start_(new Button(this)), grid_(new Grid(smallGap, smallGap)) {
    constexpr int mostOffered = 12;
    while (known_.size() < mostOffered) {
        Button* known = known_.emplaceBack(new Button(this));
        known->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        known->hide();
        connect(known, &Button::accepted, &puzzles, &Activity::send);
    }
    back_ = new Button(this, strongType);
    name_->setMaxLength(2 * Input::longestName);
    for (Label* label : {set_, notice_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    Box* middle =
        column(usualGap, {spareRoom, set_, question_, row(smallGap, {{name_, 3}, {start_, 1}}),
                          notice_, grid_, spareRoom});
    setLayout(
        column(0, {{row(0, {spareRoom, {middle, 4}, spareRoom}), 1}, row(0, {back_, spareRoom})})
            ->asPage());
    setFocusProxy(name_);

    const auto start = [this] { activity().send(intent::NamePupil{name_->text()}); };
    connect(name_, &Field::returnPressed, this, start, Qt::QueuedConnection);
    connect(start_, &Button::clicked, this, start);
    connect(back_, &Button::clicked, this, sends(intent::Back{}));
}

void PupilPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        name_->clear();
    }
    readState();
}

void PupilPage::readState() {
    set_->display(activity().hasOwnSet() ? activity().chapter(0).title : QString());
    question_->display(tr("Who is playing?"));
    name_->setPlaceholderText(tr("Your name"));
    name_->setAccessibleName(tr("Your name"));
    start_->setLabel(tr("Start"), Button::Tone::Alice);
    back_->setLabel(tr("Back"));
    const QStringList names = activity().pupils().mid(0, known_.size());
    const Notice& notice = activity().notice();
    notice_->display(
        notice.warns || names.isEmpty()
            ? notice.text
            : tr("Played here before? Choose your name, to go on with your own results."),
        notice.warns ? Ink::Warning : Ink::Muted);
    QList<QWidget*> shown;
    for (const QString& name : names) {
        known_[shown.size()]->setOffer({name, intent::NamePupil{name}});
        shown << known_[shown.size()];
    }
    grid_->arrange(shown, 3);
    describe(question_->text(), notice_->text());
}

void PupilPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        activity().send(intent::Back{});
    } else if (event->key() == Qt::Key_PageDown && !event->isAutoRepeat()) {
        start_->click();
    }
}

} // namespace coin
