#include "ui/view/teacher/pdf_composer.h"

#include "ui/view/draw/canvas.h"

#include <QGlyphRun>
#include <QLocale>
#include <QPainterPath>
#include <QTextLayout>

namespace coin {
namespace {

constexpr qreal footerHeight = 22;
constexpr qreal paragraphGap = 5;
constexpr QRgb pencilGrey = 0x808080;

} // namespace

PdfComposer::PdfComposer(QPageSize::PageSizeId size, const QString& title) {
    buffer_.open(QIODevice::WriteOnly);
    writer_.setTitle(title);
    writer_.setResolution(96);
    writer_.setPageLayout(
        {QPageSize(size), QPageLayout::Portrait, {16, 14, 16, 10}, QPageLayout::Millimeter});
    painter_.begin(&writer_);
}

QPageSize::PageSizeId PdfComposer::usualSize() {
    // QLocale::system() ignores LC_PAPER.
    QLocale locale = QLocale::system();
    for (const char* variable : {"LANG", "LC_PAPER", "LC_ALL"}) {
        if (!qEnvironmentVariableIsEmpty(variable)) {
            locale = QLocale(qEnvironmentVariable(variable));
        }
    }
    const QStringList countries{"US", "CA", "MX", "PR", "PH", "CL", "CO",
                                "VE", "CR", "GT", "NI", "PA", "SV"};
    return countries.contains(QLocale::territoryToCode(locale.territory())) ? QPageSize::Letter
                                                                            : QPageSize::A4;
}

bool PdfComposer::canPrint(char32_t character) {
    if (QChar::isSpace(character) || QChar::isMark(character) ||
        QChar::category(character) == QChar::Other_Format) {
        return true;
    }
    QTextLayout layout(QString::fromUcs4(&character, 1), fontOf(Lettering{}.size, false));
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::all_of(layout.glyphRuns(), [](const QGlyphRun& run) {
        const quint32 glyph = run.glyphIndexes().value(0);
        return glyph != 0 && !run.rawFont().pathForGlyph(glyph).isEmpty();
    });
}

void PdfComposer::beginPart(const QString& footer) {
    footer_ = footer;
    page_ = 0;
    turnPage();
}

void PdfComposer::finishLeaf(const QString& note) {
    if (page_ % 2 == 1) {
        turnPage();
        paragraph(note, {10, false, Qt::AlignCenter});
    }
}

void PdfComposer::turnPage() {
    if (top_ > 0) {
        writer_.newPage();
    }
    top_ = 0;
    ++page_;
    const QRectF foot(0, writer_.height() - footerHeight, width(), footerHeight);
    write(foot, footer_, {10, false, Qt::AlignLeft | Qt::AlignBottom});
    write(foot, QString::number(page_), {10, false, Qt::AlignRight | Qt::AlignBottom});
}

void PdfComposer::keepTogether(qreal height) {
    if (top_ > 0 && top_ + height > writer_.height() - footerHeight) {
        turnPage();
    }
}

QRectF PdfComposer::strip(qreal height) {
    keepTogether(height);
    top_ += height;
    return {0, top_ - height, width(), height};
}

void PdfComposer::paragraph(const QString& text, const Lettering& lettering) {
    write(strip(heightOf(text, lettering)), text, lettering);
    top_ += paragraphGap;
}

void PdfComposer::heading(const QString& text, qreal follows) {
    constexpr Lettering lettering{16, true};
    top_ += 2 * paragraphGap;
    keepTogether(heightOf(text, lettering) + 2 * paragraphGap + follows);
    paragraph(text, lettering);
}

QTextOption PdfComposer::choose(const Lettering& lettering) {
    painter_.setFont(fontOf(lettering.size, lettering.bold));
    QTextOption option(lettering.align);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

void PdfComposer::write(const QRectF& area, const QString& text, const Lettering& lettering) {
    painter_.setPen(Qt::black);
    painter_.drawText(area, text, choose(lettering));
}

QSizeF PdfComposer::measure(const QString& text, qreal width, const Lettering& lettering) {
    return painter_.boundingRect(QRectF(0, 0, width, writer_.height()), text, choose(lettering))
        .size();
}

void PdfComposer::box(const QRectF& area) {
    painter_.setPen(QPen(QColor(pencilGrey), 0.8));
    painter_.drawRect(area);
}

void PdfComposer::lineUnder(const QRectF& area) {
    painter_.setPen(QPen(QColor(pencilGrey), 0.6));
    painter_.drawLine(area.bottomLeft(), area.bottomRight());
}

void PdfComposer::picture(const QRectF& area, const QImage& image) {
    painter_.drawImage(area, image);
}

QByteArray PdfComposer::finish() {
    painter_.end();
    return buffer_.data();
}

} // namespace coin
