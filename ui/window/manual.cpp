#include "ui/window/manual.h"

#include "ui/text/language.h"

#include <QDialogButtonBox>
#include <QEvent>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace coin {

Manual::Manual(QWidget* parent) : QDialog(parent), browser_(new QTextBrowser) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(browser_);
    layout->addWidget(buttons);
    browser_->document()->setDocumentMargin(16);
    resize(parent->size() * 0.8);
}

void Manual::turnTo(const QString& page) {
    load(page);
    show();
    raise();
    activateWindow();
}

void Manual::load(const QString& page) {
    setWindowTitle(tr("Manual"));
    browser_->setAccessibleName(windowTitle());
    browser_->setSource(
        QUrl((spokenLanguage() == Language::Chinese ? "qrc:/help/zh/" : "qrc:/help/en/") + page));
}

void Manual::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        load(browser_->source().fileName());
    }
    QDialog::changeEvent(event);
}

} // namespace coin
