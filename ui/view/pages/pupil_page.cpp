#include "ui/view/pages/pupil_page.h"

#include "ui/model/text/input.h"

#include <QKeyEvent>

namespace coin {

PupilPage::PupilPage(Puzzles& puzzles, QWidget* parent) : View(puzzles, parent) {
    setAccessibleName(tr("Who is playing?"));
    auto* question =
        new Label({largeType, Ink::Text, true, Qt::AlignCenter}, this, accessibleName());
    Button* go = addButton(
        tr("Start"), [this] { start(); }, Button::Tone::Alice);
    constexpr int mostOffered = 12;
    while (known_.size() < mostOffered) {
        Button* known = known_.emplaceBack(new Button(this));
        known->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        known->hide();
        connect(known, &Button::accepted, &puzzles, &Activity::send);
    }
    Button* back = addButton(tr("Back"), intent::Back{}, Button::Tone::Quiet, strongType);
    name_->setPlaceholderText(tr("Your name"));
    name_->setAccessibleName(tr("Your name"));
    name_->setMaxLength(2 * Input::longestName);
    for (Label* label : {set_, notice_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    Box* middle =
        stacked(usualGap, {spareRoom, set_, question, sideBySide(smallGap, {{name_, 3}, {go, 1}}),
                           notice_, grid_, spareRoom});
    setLayout(stacked(0, {{sideBySide(0, {spareRoom, {middle, 4}, spareRoom}), 1},
                          sideBySide(0, {back, spareRoom})})
                  ->asPage());
    setFocusProxy(name_);

    connect(name_, &Field::returnPressed, this, &PupilPage::start, Qt::QueuedConnection);
}

void PupilPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        name_->clear();
    }
    readState();
}

void PupilPage::readState() {
    set_->display(activity().hasOwnSet() ? activity().chapter(0).title : QString());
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
    describe(accessibleName(), notice_->text());
}

void PupilPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        activity().send(intent::Back{});
    } else if (event->key() == Qt::Key_PageDown && !event->isAutoRepeat()) {
        start();
    }
}

} // namespace coin
