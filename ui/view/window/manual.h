#pragma once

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

signals:
    /// The open page, and a name for its file.
    void printed(const QString& name, const QByteArray& pdf);

private:
    void changeEvent(QEvent* event) override;
    void load(const QString& page);
    void print();

    QTextBrowser* browser_;
    QPushButton* print_;
};

} // namespace coin
