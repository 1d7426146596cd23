#pragma once

#include "ui/model/activities.h"
#include "ui/view/controls/field.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/name_list.h"
#include "ui/view/controls/view.h"

namespace coin {

/// The one place where players are chosen, added, renamed and removed. Its field finds a name in
/// the list, and takes a new one.
class ChooserPage : public View<Activities> {
    Q_OBJECT

public:
    ChooserPage(Activities& activities, QWidget* parent);

private:
    void showEvent(QShowEvent* event) override;
    void readState() override;
    void keyPressEvent(QKeyEvent* event) override;

    [[nodiscard]] Activities& activities() const { return activity(); }
    [[nodiscard]] Players& players() const { return activities().players(); }
    [[nodiscard]] std::optional<PlayerId> selected() const;
    /// Starts over, so that nothing is left from the last question.
    void ask(Activities::Chooser asked);
    void select(const std::optional<PlayerId>& id);
    void listPlayers();
    void showButtons();
    /// What the main button does.
    void goOn();
    void goBack();
    /// Plays under the name in the field, which may first have to be asked about.
    void playAsTyped(PlayerId (Players::*playerNamed)(const QString&));
    /// Gives the name that was asked about to the unnamed player, or to a new one.
    void takeFirstName(bool keeps);
    void beginRenaming();
    void endRenaming();
    void removePlayer();
    /// Shows the cause if `change` throws BadInput.
    void tryTo(const std::function<void()>& change);

    std::optional<Activities::Chooser> asked_;
    std::optional<PlayerId> renaming_;
    std::optional<QString> firstName_; ///< While it asks whether that name keeps what was won.
    QString refusal_;
    Label* title_ = new Label({.size = largeType, .bold = true}, this);
    Label* advice_ = new Label({.ink = Ink::Muted, .lines = 0}, this);
    // In the order of the Tab key.
    Field* name_ = new Field(this);
    NameList* list_ = new NameList(this);
    Button* go_ = addButton(
        {}, [this] { goOn(); }, {}, strongType);
    Button* afresh_ = addButton(
        tr("Start from nothing"), [this] { takeFirstName(false); }, {}, strongType);
    Button* add_ = addButton(tr("New player"), [this] { playAsTyped(&Players::add); });
    Button* rename_ = addButton(tr("Rename"), [this] { beginRenaming(); });
    Button* remove_ = addButton(tr("Remove"), [this] { removePlayer(); });
    Button* back_ = addButton(
        {}, [this] { goBack(); }, {}, strongType);
};

} // namespace coin
