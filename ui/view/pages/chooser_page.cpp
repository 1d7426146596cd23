#include "ui/view/pages/chooser_page.h"

#include "ui/model/puzzles/results.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/keys.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/files/dialogs.h"

#include <QKeyEvent>

namespace coin {

ChooserPage::ChooserPage(Activities& activities, QWidget* parent) : View(activities, parent) {
    name_->setAccessibleName(tr("Name"));
    name_->setPlaceholderText(tr("Type a name"));
    name_->setMaxLength(2 * Input::longestName);
    list_->setAccessibleName(tr("Players"));
    for (Label* label : {title_, advice_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    }
    setLayout(stacked(usualGap,
                      {stacked(0, {title_, advice_}),
                       sideBySide(smallGap, {{name_, 1}, add_}),
                       {list_, 1},
                       sideBySide(smallGap, {rename_, remove_, spareRoom, back_, afresh_, go_})})
                  ->asPage());
    setFocusProxy(name_);

    connect(name_, &Field::textEdited, this, [this](const QString& typed) {
        refusal_.clear();
        firstName_.reset();
        if (!renaming_) {
            listPlayers();
            select(players().roster().find(typed));
        }
        showButtons();
    });
    connect(list_, &NameList::itemSelectionChanged, this, &ChooserPage::showButtons);
    connect(list_, &NameList::itemDoubleClicked, this, &ChooserPage::goOn, Qt::QueuedConnection);
}

void ChooserPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        asked_.reset();
    }
    readState();
}

void ChooserPage::ask(Activities::Chooser asked) {
    asked_ = asked;
    firstName_.reset();
    renaming_.reset();
    refusal_.clear();
    name_->clear();
    listPlayers();
    select(asked.hasDefault ? std::optional(players().idOf(asked.role)) : std::nullopt);
    showButtons();
    // Orca says nothing of a field whose cursor moved just before it got the focus.
    announce(this, paragraph({title_->text(), advice_->text()}));
}

void ChooserPage::readState() {
    if (const std::optional<Activities::Chooser>& now = activities().chooser();
        now && now != asked_) {
        ask(*now);
        return;
    }
    if (renaming_ && !players().roster().resolve(*renaming_)) {
        endRenaming();
    }
    listPlayers();
    const QString before = advice_->text();
    showButtons();
    if (activities().current().notice().warns && advice_->text() != before) {
        announce(this, advice_->text());
    }
}

std::optional<PlayerId> ChooserPage::selected() const {
    const QList<QListWidgetItem*> items = list_->selectedItems();
    if (items.isEmpty()) {
        return std::nullopt;
    }
    return players().roster().resolve(items.first()->data(Qt::UserRole).toString());
}

void ChooserPage::select(const std::optional<PlayerId>& id) {
    list_->clearSelection();
    for (int index = 0; index < list_->count(); ++index) {
        if (list_->item(index)->data(Qt::UserRole).toString() == id) {
            list_->setCurrentRow(index, QItemSelectionModel::ClearAndSelect);
        }
    }
}

void ChooserPage::listPlayers() {
    const std::optional<PlayerId> chosen = selected();
    const QString wanted = renaming_ ? QString() : nameKey(name_->text());
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const PlayerId& id : players().everyone()) {
        if (const QString& name = players().recordOf(id).name; nameKey(name).contains(wanted)) {
            auto* item = new QListWidgetItem(name, list_);
            item->setData(Qt::UserRole, id);
        }
    }
    select(chosen);
}

void ChooserPage::showButtons() {
    const std::optional<Activities::Chooser>& asked = activities().chooser();
    const bool forFriend = asked && asked->role == Players::Role::Friend;
    const std::optional<PlayerId> chosen = selected();
    QString advice = tr("Choose a name, or type a new one. Stars and results stay with the name.");
    if (renaming_) {
        title_->display(fill(tr("Rename %1"), players().recordOf(*renaming_).name));
        advice = tr("All their stars and results go with them.");
        go_->setLabel(tr("Save the name"), Button::Tone::Alice);
    } else if (firstName_ && asked) {
        const QString unnamed = players().record(asked->role).name;
        title_->display(fill(tr("Does %1 keep what %2 has won?"), *firstName_, unnamed));
        advice =
            fill(tr("Keep it if you were the one who played as %1. Otherwise it stays with %1."),
                 unnamed);
        go_->setLabel(tr("Keep it"), Button::Tone::Alice);
    } else {
        title_->display(forFriend ? tr("Who is the other player?") : tr("Who is playing?"));
        go_->setLabel(chosen || name_->text().isEmpty() ? tr("Play") : tr("Add and play"),
                      Button::Tone::Alice);
    }
    const Notice& notice = activities().current().notice();
    const QString warning = refusal_.isEmpty() && notice.warns ? notice.text : refusal_;
    advice_->display(warning.isEmpty() ? advice : warning,
                     warning.isEmpty() ? Ink::Muted : Ink::Warning);
    const bool choosing = !renaming_ && !firstName_;
    back_->setLabel(choosing ? tr("Back") : tr("Cancel"));
    list_->setEnabled(choosing);
    add_->setEnabled(choosing);
    afresh_->setVisible(firstName_.has_value());
    for (Button* button : {rename_, remove_}) {
        button->setEnabled(chosen && choosing);
        button->setHidden(firstName_.has_value());
    }
    describe(title_->text(), advice_->text());
}

void ChooserPage::tryTo(const std::function<void()>& change) {
    players().takeUpNews();
    refusal_ = failureIn(change);
    if (!refusal_.isEmpty()) {
        name_->setFocus();
        announce(this, refusal_);
    }
    showButtons();
}

void ChooserPage::goOn() {
    if (renaming_) {
        tryTo([this] {
            players().rename(renaming_.value_or(PlayerId()), name_->text());
            endRenaming();
        });
    } else if (firstName_) {
        takeFirstName(true);
    } else if (const std::optional<PlayerId> chosen = selected()) {
        activities().closeChooser(chosen);
    } else if (name_->text().trimmed().isEmpty()) {
        tryTo([] { throw BadInput(tr("Choose your name in the list, or type it.")); });
    } else {
        playAsTyped(&Players::findOrAdd);
    }
}

void ChooserPage::goBack() {
    if (renaming_) {
        endRenaming();
    } else if (firstName_) {
        firstName_.reset();
        name_->setFocus();
        showButtons();
    } else {
        activities().closeChooser();
    }
}

void ChooserPage::playAsTyped(PlayerId (Players::*playerNamed)(const QString&)) {
    tryTo([this, playerNamed] {
        const QString name = Players::checkedName(name_->text());
        const bool mayKeep = !activities().current().prompt().forPupils &&
                             players().hasWonUnnamed(asked_.value().role);
        if (mayKeep && !players().roster().find(name)) {
            firstName_ = name;
            name_->setFocus();
            showButtons();
            announce(this, paragraph({title_->text(), advice_->text()}));
        } else {
            activities().closeChooser((players().*playerNamed)(name));
        }
    });
}

void ChooserPage::takeFirstName(bool keeps) {
    tryTo([this, keeps] {
        const QString name = std::exchange(firstName_, std::nullopt).value_or(QString());
        const Players::Role role = asked_.value().role;
        // Another window may have given that player a name meanwhile.
        if (keeps && players().hasWonUnnamed(role)) {
            players().rename(players().idOf(role), name);
        }
        activities().closeChooser(players().findOrAdd(name));
    });
}

void ChooserPage::beginRenaming() {
    renaming_ = selected();
    if (renaming_) {
        refusal_.clear();
        name_->setText(players().recordOf(*renaming_).name);
        name_->setFocus();
        name_->selectAll();
        showButtons();
        announce(this, title_->text());
    }
}

void ChooserPage::endRenaming() {
    renaming_.reset();
    refusal_.clear();
    name_->clear();
    listPlayers();
    showButtons();
}

void ChooserPage::removePlayer() {
    players().takeUpNews();
    const std::optional<PlayerId> chosen = selected();
    if (!chosen) {
        return;
    }
    const QString name = players().recordOf(*chosen).name;
    const QStringList belongings = Results::belongingsOf(players(), *chosen);
    QString question = fill(tr("Remove “%1”? They have no results yet."), name);
    if (!belongings.isEmpty()) {
        question = fill(tr("Remove “%1”? This cannot be undone, and all of this goes too:"), name) +
                   "\n\n• " + belongings.join("\n• ");
    }
    if (Dialogs::confirm(this, question, tr("&Remove"))) {
        players().remove(*chosen);
    }
}

/// Every key stays here, or a letter that was meant for a name would be the window's shortcut.
void ChooserPage::keyPressEvent(QKeyEvent* event) {
    const int key = event->isAutoRepeat() ? 0 : event->key();
    if (isEnter(key) || key == Qt::Key_PageDown) {
        goOn();
    } else if (key == Qt::Key_Escape || key == Qt::Key_PageUp) {
        goBack();
    } else if (key == Qt::Key_Down && list_->isEnabled() && list_->count() > 0) {
        list_->setFocus();
        list_->setCurrentRow(selected() ? list_->currentRow() : 0,
                             QItemSelectionModel::ClearAndSelect);
    }
}

} // namespace coin
