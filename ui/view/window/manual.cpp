#include "ui/view/window/manual.h"

#include "ui/model/files/files.h"
#include "ui/model/text/language.h"
#include "ui/view/teacher/pdf_composer.h"

#include <QBuffer>
#include <QDialogButtonBox>
#include <QEvent>
#include <QPdfWriter>
#include <QPushButton>
#include <QTextBlock>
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

/// A section that opens on a table is a lesson's plan.
void startPlansOnNewPages(const QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const QTextBlock below = block.next().next();
        const bool opensOnTable = below.isValid() && QTextCursor(below).currentTable() != nullptr;
        if (format.headingLevel() == 2 && opensOnTable) {
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

QByteArray pdfOf(const QString& markdown, bool isGuide) {
    constexpr int points = 10;
    QTextDocument document;
    document.setDefaultFont(QFont(QFont().families(), points));
    document.setMarkdown(markdown);
    padTables(document);
    if (isGuide) {
        startPlansOnNewPages(document);
    }
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter paper(&bytes);
    paper.setPageSize(QPageSize(PdfComposer::usualSize()));
    paper.setPageMargins({});
    document.print(&paper);
    return bytes.data();
}

} // namespace

Manual::Manual(QWidget* parent)
    : QDialog(parent), browser_(new QTextBrowser), print_(new QPushButton) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    buttons->addButton(print_, QDialogButtonBox::ActionRole);
    print_->setAutoDefault(false);
    connect(print_, &QPushButton::clicked, this, &Manual::print);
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
    print_->setText(tr("Save as PDF to &print…"));
    browser_->setAccessibleName(windowTitle());
    browser_->setSource(QUrl("qrc:/help/" + QString(currentLanguage().code) + u'/' + page));
}

void Manual::print() {
    const QUrl page = browser_->source();
    emit printed("coin-game-" + page.fileName().replace(".md", ".pdf"),
                 pdfOf(QString::fromUtf8(Files::read(u':' + page.path())),
                       page.fileName() == "teaching.md"));
}

void Manual::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        load(browser_->source().fileName());
    }
    QDialog::changeEvent(event);
}

} // namespace coin
