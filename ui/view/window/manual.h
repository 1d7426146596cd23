#pragma once

#include "ui/model/files/writer.h"

#include <QDialog>

class QPushButton;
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
    /// Saves the open page as a PDF, and opens that in the program which prints it.
    void print();

    QTextBrowser* browser_;
    QPushButton* print_;
    Writer writer_;
};

} // namespace coin
