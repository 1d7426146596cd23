#pragma once

#include <QDialog>

class QTextBrowser;

namespace coin {

/// The player's manual and the teacher's guide, in the language of the window.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// `page` is a file in resources/help.
    void turnTo(const QString& page);

private:
    void changeEvent(QEvent* event) override;
    void load(const QString& page);

    QTextBrowser* browser_;
};

} // namespace coin
