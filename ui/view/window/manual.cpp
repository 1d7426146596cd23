#include "ui/view/window/manual.h"

#include "ui/model/text/language.h"

#include <QDialogButtonBox>
#include <QEvent>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace coin {
namespace {

/// Qt sets Markdown's tables with no room between the text and the lines.
void padTables(const QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setCellSpacing(0);
            format.setBorderCollapse(true);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
}

} // namespace

Manual::Manual(QWidget* parent) : QDialog(parent), browser_(new QTextBrowser) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(browser_);
    layout->addWidget(buttons);
    browser_->document()->setDocumentMargin(16);
    connect(browser_, &QTextBrowser::sourceChanged, this,
            [this] { padTables(*browser_->document()); });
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
    browser_->setSource(QUrl("qrc:/help/" + QString(currentLanguage().code) + u'/' + page));
}

void Manual::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        load(browser_->source().fileName());
    }
    QDialog::changeEvent(event);
}

} // namespace coin
