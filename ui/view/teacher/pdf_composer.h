#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace coin {

struct Lettering {
    int size = 14;
    bool bold = false;
    Qt::Alignment align = Qt::AlignLeft | Qt::AlignTop;
};

/// A PDF that is filled from the top down, a strip at a time. No strip is split between pages.
/// Lengths are in 96ths of an inch.
class PdfComposer {
public:
    PdfComposer(QPageSize::PageSizeId size, const QString& title);

    /// A4 or Letter, by the country.
    [[nodiscard]] static QPageSize::PageSizeId usualSize();
    /// False for a character that no font has, and for a colour emoji, which a PDF leaves blank.
    [[nodiscard]] static bool canPrint(char32_t character);

    /// Starts on a fresh page. `footer` goes on each page, with its number within this part.
    void beginPart(const QString& footer);
    /// If the back of this sheet of paper is still free, it gets `note` and nothing else.
    void finishLeaf(const QString& note);
    /// Turns the page unless this much is left on it.
    void keepTogether(qreal height);
    QRectF strip(qreal height);
    void paragraph(const QString& text, const Lettering& lettering = {});
    /// `follows` is the height of what must share its page.
    void heading(const QString& text, qreal follows);

    /// Plain text, wrapped.
    void write(const QRectF& area, const QString& text, const Lettering& lettering = {});
    void box(const QRectF& area);
    void lineUnder(const QRectF& area);
    void picture(const QRectF& area, const QImage& image);

    [[nodiscard]] qreal width() const { return writer_.width(); }
    [[nodiscard]] QSizeF measure(const QString& text, qreal width, const Lettering& lettering = {});
    [[nodiscard]] qreal heightOf(const QString& text, const Lettering& lettering = {}) {
        return measure(text, width(), lettering).height();
    }
    [[nodiscard]] QByteArray finish();

private:
    void turnPage();
    [[nodiscard]] QTextOption choose(const Lettering& lettering);

    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QPainter painter_;
    QString footer_;
    int page_ = 0;
    qreal top_ = 0;
};

} // namespace coin
