#include "ui/table/way_list.h"

#include "engine/solver.h"
#include "ui/text/fill.h"
#include "ui/text/sentences.h"

#include <QKeyEvent>

namespace coin {

class WayList::Model : public QAbstractListModel {
public:
    Model(ViewContext context, QObject* parent)
        : QAbstractListModel(parent), context_(context),
          ways_(context.session.match().legalWays()) {}

    [[nodiscard]] Coins way(const QModelIndex& index) const { return ways_[index.row()]; }

    void setWays(const Ways& ways) {
        if (ways != ways_) {
            beginResetModel();
            ways_ = ways;
            endResetModel();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(ways_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Session& session = context_.session;
        const Look& look = context_.surface.look();
        const bool marked = session.showsAnswers() && session.humanToMove() &&
                            session.match().legalWays().contains(way(index));
        const bool wins = marked && wayWins(session.rules(), session.match().piles(), way(index));
        if (role == Qt::DisplayRole) {
            const QString name = Sentences::way(way(index));
            return marked ? fill(wins ? WayList::tr("%1 ✓ wins") : WayList::tr("%1 ✗ loses"), name)
                          : name;
        }
        if (marked && role == Qt::BackgroundRole) {
            return wins ? look.good : look.bad;
        }
        return marked && role == Qt::ForegroundRole ? QVariant(look.ink) : QVariant();
    }

private:
    ViewContext context_;
    Ways ways_;
};

WayList::WayList(ViewContext context, QWidget* parent)
    : QListView(parent), context_(context), model_(new Model(context, this)) {
    setModel(model_);
    setUniformItemSizes(true);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { context_.session.take(model_->way(index)); });
}

void WayList::display(const Ways& ways) {
    const Look& look = context_.surface.look();
    QPalette colours = palette();
    colours.setColor(QPalette::Base, look.well);
    colours.setColor(QPalette::Text, look.text);
    colours.setColor(QPalette::Highlight, look.text);
    colours.setColor(QPalette::HighlightedText, look.ground);
    setPalette(colours);
    setFont(fontOf(look.type(bodyType), true));
    setAccessibleName(fill(tr("Ways to make %1"), context_.session.rules().target()));
    model_->setWays(ways);
    viewport()->update();
}

void WayList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) &&
        currentIndex().isValid()) {
        context_.session.take(model_->way(currentIndex()));
    } else {
        QListView::keyPressEvent(event);
    }
}

} // namespace coin
